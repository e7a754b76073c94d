package darkstar.client.play;

import darkstar.client.hud.Hud;
import darkstar.client.hud.HudControlState;
import darkstar.client.input.Action;
import darkstar.client.input.Input;
import darkstar.client.replay.ReplayScreen;
import darkstar.client.scene.Scene;
import darkstar.client.scene.TickPacer;
import darkstar.client.scene.camera.AutoCamera;
import darkstar.client.scene.camera.CameraDirector;
import darkstar.client.scene.shots.AimGuideCalculator;
import darkstar.client.scene.shots.AimGuideData;
import darkstar.client.scene.shots.ShellFlightPacer;
import darkstar.client.ui.ConfirmDialog;
import darkstar.client.ui.DialogSlot;
import darkstar.client.ui.EnglishText;
import darkstar.client.ui.MunitionDisplay;
import darkstar.client.ui.NoticeDialog;
import darkstar.client.ui.Screen;
import darkstar.client.ui.Ui;
import darkstar.core.bot.Bot;
import darkstar.core.bot.Player;
import darkstar.core.bot.PlayerKind;
import darkstar.core.match.Command;
import darkstar.core.match.Event;
import darkstar.core.match.Match;
import darkstar.core.match.Phase;
import darkstar.core.save.RecordedTurn;
import darkstar.core.save.Session;
import darkstar.core.state.Aim;
import darkstar.core.state.Side;
import darkstar.render3d.canvas.Box;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tinylog.Logger;

/** The screen on which a duel is played. It owns its session, and closes it. */
public final class MatchScreen implements Screen {
    private final ScreenContext context;
    private final Scene scene;
    private final Session session;
    private final Match match;
    private final CameraDirector director = new CameraDirector();
    private final AutoCamera autoCamera = new AutoCamera(director);
    private final ShellFlightPacer shellPacer = new ShellFlightPacer();
    private final TickPacer pacer = new TickPacer();
    private final Hud hud = new Hud();
    private final DialogSlot dialog = new DialogSlot();
    private final AimGuideCalculator guideCalculator;
    private final SaveFailureWatcher saveWarning;
    private final MatchEnding ending;

    /** Null in a lesson. */
    private final @Nullable MatchCommentary commentary;

    /**
     * The bot that flies the second ship in a lesson, which has no hand-over cards, hints or result screen. Null in a
     * real match.
     */
    private final @Nullable Bot practiceBot;

    /** Whoever gives the commands in this turn, or null between turns. */
    private @Nullable TurnCommandSource controller;

    /** Null unless the draft is on show. */
    private @Nullable DraftPanel draft;

    /** The shot that a take-over undid, until the gun has been loaded with it again. */
    private Command.@Nullable Fire undoneShot;

    private HandOverCard card;
    private boolean tactical;
    private boolean corrected = true;
    private boolean timeRanOut;

    MatchScreen(ScreenContext context, Session session, @Nullable Bot practiceBot) {
        this.practiceBot = practiceBot;
        saveWarning = new SaveFailureWatcher(session);
        this.context = context;
        this.session = session;
        scene = context.scene();
        match = session.match();
        guideCalculator = new AimGuideCalculator(match);
        card = newCard();
        if (match.draft().filter(open -> !open.isOver()).isPresent()) {
            draft = new DraftPanel(session);
        }
        match.listen(this::onEvent);
        ending = new MatchEnding(context, session);
        commentary = practiceBot == null ? new MatchCommentary(session, context.settings(), hud) : null;
        if (!session.notices().isEmpty()) {
            dialog.open(new NoticeDialog("About this save", session.notices()));
        }
    }

    public static MatchScreen practice(ScreenContext context, Session session, Bot practiceBot) {
        return new MatchScreen(context, session, practiceBot);
    }

    /** Turns the advice after a miss off or on, as for a lesson's step that has another target than the rival. */
    public void setCorrected(boolean wanted) {
        corrected = wanted;
    }

    void loadOnEntry(Command.Fire shot) {
        undoneShot = shot;
    }

    /** Whether a dialog or the draft has the input. */
    public boolean isInterrupted() {
        return dialog.current().isPresent() || draft != null;
    }

    /** The room that the scoreboard leaves free, in the units of {@link Ui#enlarged}. */
    public Box belowScoreboard() {
        return hud.belowScoreboard();
    }

    @Override
    public void enter() {
        scene.show(match, session.header().players());
        director.cut();
        if (practiceBot == null) {
            context.controls().seat(session.header().players());
        }
        if (match.phase() == Phase.ACTING || match.phase() == Phase.RUNNING_OUT) {
            createController();
            if (controller != null && undoneShot != null) {
                controller.choice().follow(undoneShot);
                undoneShot = null;
            }
            Logger.info("Resumed in turn {}, at tick {}", match.keyframe().turn(), match.turnTicks());
            // The timer, and whatever was in flight, wait until the player is ready.
            if ((isRunning() || isTimed()) && dialog.current().isEmpty()) {
                pause();
            }
        }
    }

    @Override
    public void frame(Ui ui) {
        assignInput(ui.input());
        boolean interrupted = dialog.current().isPresent();
        float tickShare = interrupted ? 1 : play(ui);
        runTimer(ui.realSeconds());
        ending.update();
        if (tickShare == 1) {
            session.flush();
        }
        saveWarning.watchFile(ui.realSeconds(), dialog);
        draw(ui, tickShare, interrupted);
        if (interrupted) {
            dialog.show(ui);
        } else if (draft != null) {
            showDraft(ui, draft);
        } else if (controller == null && dialog.current().isEmpty() && !autoCamera.isHolding(scene.displayed())) {
            if (practiceBot != null) {
                session.submit(new Command.Begin());
            } else if (match.phase() == Phase.OVER) {
                context.screens().replace(ending.result());
            } else {
                card.show(ui);
            }
        }
    }

    @Override
    public void close() {
        if (controller instanceof HumanController human) {
            human.commitAim();
        }
        saveWarning.closeSession();
    }

    /**
     * Chooses whose bindings apply. In a bot's turn they are its human rival's. A gamepad is reserved for one pilot
     * only during a turn between two people.
     */
    private void assignInput(Input input) {
        List<Player> players = session.header().players();
        Side active = match.commander();
        boolean botPlays = active.of(players).seat() != PlayerKind.HUMAN;
        boolean rivalIsAPerson = active.rival().of(players).seat() == PlayerKind.HUMAN;
        input.usePilot(
                botPlays && rivalIsAPerson ? active.rival() : active,
                !botPlays && rivalIsAPerson && controller != null);
    }

    private void draw(Ui ui, float tickShare, boolean interrupted) {
        TurnCommandSource pilot = controller;
        Aim aim = pilot == null ? match.pilot(match.active()).aim() : pilot.aim();
        scene.advance(ui.seconds(), 1, tickShare, aim);
        autoCamera.advance(ui.seconds());
        autoCamera.follow(scene.displayed(), aim, tactical, ui.seconds());
        AimGuideData guides = pilot == null
                ? null
                : guideCalculator.guides(pilot.choice().shot(aim), ui.input().isHeld(Action.FOCUS));
        scene.draw(director, guides, ui.pixelsWide(), ui.pixelsHigh());
        ui.enlarged(() -> drawHud(ui, guides, interrupted));
        if (pilot instanceof HumanController human && !interrupted) {
            human.pointFromAbove(ui, director.viewpoint(), tactical);
        }
    }

    private void drawHud(Ui ui, @Nullable AimGuideData guides, boolean interrupted) {
        TurnCommandSource pilot = controller;
        if (pilot != null && guides != null) {
            hud.drawCockpit(
                    ui,
                    scene,
                    director.viewpoint(),
                    guides,
                    new HudControlState(
                            pilot instanceof HumanController,
                            pilot.choice(),
                            !interrupted,
                            practiceBot == null,
                            corrected,
                            tactical));
        }
        hud.drawScoreboard(ui, scene, saveWarning.check());
        if (commentary != null && !interrupted) {
            commentary.showStory(ui, hud.belowScoreboard());
        }
        if (isTimed()) {
            hud.drawTimer(ui, match.active(), match.setup().rules().turn().timer() - session.timerUsed());
        }
    }

    /**
     * Reads input, runs the ticks that are due, and returns how far the picture is through the latest tick, from 0 to
     * 1.
     */
    private float play(Ui ui) {
        Input input = ui.input();
        // On a gamepad, the button for help also moves the focus left on the hand-over card.
        if ((controller != null || !input.isHeld(Action.MENU_LEFT)) && input.take(Action.HELP)) {
            dialog.open(
                    new HelpPanel(match.setup().rules(), match.setup().mode().weapons()));
        } else if (match.phase() != Phase.OVER && input.take(Action.BACK)) {
            pause();
        }
        TurnCommandSource pilot = controller;
        if (pilot == null) {
            return 1;
        }
        tactical ^= input.take(Action.TACTICAL);
        Aim before = pilot.aim();
        if (pilot instanceof HumanController || !autoCamera.isHolding(scene.displayed())) {
            pilot.update(ui);
        }
        boolean aiming = !pilot.aim().equals(before);
        if (aiming) {
            autoCamera.moveOn();
        }
        float tickShare =
                pacer.run(ui.seconds() * PlaySpeed.of(match, pilot, input, shellPacer) * scene.timeScale(), this::tick);
        if (input.pointer().isRightHeld()) {
            director.drag(input.pointer().dx(), input.pointer().dy());
        } else if ((aiming || tickShare < 1) && !tactical) {
            director.recentre(ui.seconds());
        }
        return tickShare;
    }

    /** Whether time passes with no key held. */
    private boolean isRunning() {
        return match.isBusy() || match.awaitsPress();
    }

    private boolean tick() {
        TurnCommandSource pilot = controller;
        if (pilot != null && dialog.current().isEmpty() && !match.isBusy() && !ending.isConceding()) {
            pilot.nextTick().ifPresent(session::submit);
        }
        boolean busy = match.isBusy();
        match.step();
        if (busy && commentary != null) {
            commentary.afterTick();
        }
        return busy;
    }

    private boolean isTimed() {
        return match.setup().rules().turn().timer() > 0
                && controller instanceof HumanController
                && match.phase() == Phase.ACTING;
    }

    /**
     * The turn's timer runs while the pilot aims, flies and shops, but not while a shell flies or the game is paused.
     */
    private void runTimer(float seconds) {
        boolean paused = dialog.current()
                .filter(open -> !(open instanceof ShopPanel || open instanceof ConfirmDialog))
                .isPresent();
        if (!isTimed() || paused || isRunning()) {
            return;
        }
        session.useTimer(seconds);
        if (session.timerUsed() >= match.setup().rules().turn().timer()
                && controller instanceof HumanController human) {
            dialog.close();
            timeRanOut = true;
            human.endTurn();
            hud.warn("Time is up");
        }
    }

    private void onEvent(Event event) {
        scene.hear(event);
        hud.onEvent(event, scene.displayed());
        autoCamera.hear(event, match);
        shellPacer.hear(event, match);
        if (event instanceof Event.TurnBegan) {
            createController();
        } else if (controller instanceof HumanController human
                && (event instanceof Event.BarrageOpened
                        || (event instanceof Event.Damaged damaged && damaged.harm() == Event.Harm.STAR))) {
            human.releaseKeys();
        } else if (event instanceof Event.TurnEnded) {
            controller = null;
            draft = null;
            tactical = false;
            card = newCard();
        }
    }

    private void createController() {
        timeRanOut = false;
        controller = session.activePlayer()
                .seat()
                .bot()
                .<TurnCommandSource>map(bot -> new BotController(session, Objects.requireNonNullElse(practiceBot, bot)))
                .orElseGet(() -> new HumanController(session, scene, dialog::open, hud::warn));
    }

    private void replay(RecordedTurn turn) {
        card = newCard();
        context.screens()
                .open(ReplayScreen.ofLastTurn(scene, context.screens(), context.clips(), session.recording(), turn));
    }

    private HandOverCard newCard() {
        return new HandOverCard(session, this::replay, context.clips(), timeRanOut);
    }

    private void pause() {
        dialog.open(
                practiceBot == null
                        ? new PauseMenu(session, context, ending::concede)
                        : new PauseMenu(session, context));
    }

    /** A draft that was left to the game leads straight into the first turn, whose card is told as news. */
    private void showDraft(Ui ui, DraftPanel panel) {
        draft = panel.show(ui) ? panel : null;
        if (panel.wasSkipped()) {
            ui.input().ignoreHeld();
            session.submit(new Command.Begin());
            List<String> held = MunitionDisplay.heldBy(match.pilot(match.active()), match.setup()).stream()
                    .map(MunitionDisplay::name)
                    .toList();
            hud.announce(
                    session.activePlayer().name() + " goes first",
                    "With " + EnglishText.list(held),
                    scene.displayed().colour(match.active()));
        }
    }
}
