package darkstar.client.play;

import darkstar.client.hud.ControlState;
import darkstar.client.hud.Hud;
import darkstar.client.input.Action;
import darkstar.client.input.Input;
import darkstar.client.replay.ReplayScreen;
import darkstar.client.scene.Scene;
import darkstar.client.scene.TickPacer;
import darkstar.client.scene.camera.AutoCamera;
import darkstar.client.scene.camera.CameraDirector;
import darkstar.client.scene.shots.AimGuideCalculator;
import darkstar.client.scene.shots.AimGuides;
import darkstar.client.scene.shots.ShellFlightPacer;
import darkstar.client.ui.ConfirmDialog;
import darkstar.client.ui.NoticeDialog;
import darkstar.client.ui.PanelSlot;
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
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tinylog.Logger;

/** A match being played. It owns its session. */
public final class MatchScreen implements Screen {
    static final float FAST_FORWARD = 5;

    private final ScreenContext context;
    private final Scene scene;
    private final Session session;
    private final Match match;
    private final CameraDirector director = new CameraDirector();
    private final AutoCamera autoCamera = new AutoCamera(director);
    private final ShellFlightPacer shellWatch = new ShellFlightPacer();
    private final TickPacer pacer = new TickPacer();
    private final Hud hud = new Hud();
    private final PanelSlot dialogue = new PanelSlot();
    private final AimGuideCalculator guideCalculator;
    private final SaveWarning saveWarning;

    /** The second pilot in practice, which has no cards, advice or result of its own. Null in a real match. */
    private final @Nullable Bot sparringPartner;

    /** Null between turns. */
    private @Nullable TurnController controller;

    private HandOverCard card;
    private boolean tactical;
    private boolean timeRanOut;

    MatchScreen(ScreenContext context, Session session, @Nullable Bot sparringPartner) {
        this.sparringPartner = sparringPartner;
        saveWarning = new SaveWarning(session);
        this.context = context;
        this.session = session;
        scene = context.scene();
        match = session.match();
        guideCalculator = new AimGuideCalculator(match);
        card = new HandOverCard(session, this::replay, timeRanOut);
        match.listen(this::hear);
        if (!session.notices().isEmpty()) {
            dialogue.open(new NoticeDialog("About this save", session.notices()));
        }
    }

    public static MatchScreen practice(ScreenContext context, Session session, Bot partner) {
        return new MatchScreen(context, session, partner);
    }

    /** Whether a dialogue has the input. */
    public boolean isInterrupted() {
        return dialogue.current().isPresent();
    }

    @Override
    public void enter() {
        scene.show(match, session.header().players());
        director.cut();
        if (match.phase() == Phase.ACTING || match.phase() == Phase.RUNNING_OUT) {
            takeTheHelm();
            Logger.info("Resumed in turn {}, at tick {}", match.keyframe().turn(), match.turnTicks());
            // The timer, and whatever was in flight, wait until the player is ready.
            if ((match.isBusy() || isTimed()) && dialogue.current().isEmpty()) {
                dialogue.open(new PauseMenu(session, context));
            }
        }
    }

    @Override
    public void frame(Ui ui) {
        seatAPerson(ui.input());
        boolean interrupted = dialogue.current().isPresent();
        float tickShare = interrupted ? 1 : play(ui);
        runTimer(ui.realSeconds());
        if (tickShare == 1) {
            session.flush();
        }
        draw(ui, tickShare, interrupted);
        if (interrupted) {
            dialogue.show(ui);
        } else if (controller == null && dialogue.current().isEmpty() && !autoCamera.isHolding(scene.displayed())) {
            if (sparringPartner != null) {
                session.submit(new Command.Begin());
            } else if (match.phase() == Phase.OVER) {
                context.screens().replace(new ResultScreen(context, session.recording()));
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
        session.close();
    }

    /** While a bot plays, its rival has the controls. A pad is one pilot's alone only during a turn between two people. */
    private void seatAPerson(Input input) {
        List<Player> players = session.header().players();
        Side active = match.active();
        boolean botPlays = active.of(players).seat() != PlayerKind.HUMAN;
        boolean rivalIsAPerson = active.rival().of(players).seat() == PlayerKind.HUMAN;
        input.seat(
                botPlays && rivalIsAPerson ? active.rival() : active,
                !botPlays && rivalIsAPerson && controller != null);
    }

    private void draw(Ui ui, float tickShare, boolean interrupted) {
        TurnController pilot = controller;
        Aim aim = pilot == null ? match.pilot(match.active()).aim() : pilot.aim();
        scene.advance(ui.seconds(), 1, tickShare, aim);
        autoCamera.advance(ui.seconds());
        autoCamera.follow(scene.displayed(), aim, tactical, ui.seconds());
        AimGuides guides = pilot == null
                ? null
                : guideCalculator.guides(
                        aim, pilot.barrage() != null, ui.input().isHeld(Action.FOCUS));
        scene.draw(director, guides, ui.pixelsWide(), ui.pixelsHigh());
        ui.enlarged(() -> drawDisplay(ui, guides, interrupted));
    }

    private void drawDisplay(Ui ui, @Nullable AimGuides guides, boolean interrupted) {
        TurnController pilot = controller;
        if (pilot != null && guides != null) {
            hud.drawCockpit(
                    ui,
                    scene,
                    guides,
                    new ControlState(
                            pilot instanceof HumanController, pilot.barrage(), !interrupted, sparringPartner == null));
        }
        hud.drawScoreboard(ui, scene);
        if (isTimed()) {
            Hud.drawTimer(ui, match.active(), match.setup().rules().turn().timer() - session.timerUsed());
        }
        saveWarning.draw(ui);
    }

    /** Takes input and runs the ticks that are due. */
    private float play(Ui ui) {
        Input input = ui.input();
        // On a pad, help is also the way left along the hand-over card.
        if ((controller != null || !input.isHeld(Action.MENU_LEFT)) && input.take(Action.HELP)) {
            dialogue.open(new HelpPanel(match.setup().rules()));
        } else if (match.phase() != Phase.OVER && input.take(Action.BACK)) {
            dialogue.open(new PauseMenu(session, context));
        }
        TurnController pilot = controller;
        if (pilot == null) {
            return 1;
        }
        tactical ^= input.take(Action.TACTICAL);
        Aim before = pilot.aim();
        if (pilot instanceof HumanController || !autoCamera.isHolding(scene.displayed())) {
            pilot.steer(ui);
        }
        boolean aiming = !pilot.aim().equals(before);
        if (aiming) {
            autoCamera.moveOn();
        }
        float speed = (match.isBusy() || pilot instanceof BotController) && input.isHeld(Action.WAIT)
                ? FAST_FORWARD
                : shellWatch.speed(match);
        float tickShare = pacer.run(ui.seconds() * speed * scene.tempo(), this::tick);
        if (input.pointer().isRightHeld()) {
            director.drag(input.pointer().dx(), input.pointer().dy());
        } else if ((aiming || tickShare < 1) && !tactical) {
            director.recentre(ui.seconds());
        }
        return tickShare;
    }

    private boolean tick() {
        TurnController pilot = controller;
        if (pilot != null && dialogue.current().isEmpty() && !match.isBusy()) {
            pilot.nextTick().ifPresent(session::submit);
        }
        boolean busy = match.isBusy();
        match.step();
        return busy;
    }

    private boolean isTimed() {
        return match.setup().rules().turn().timer() > 0
                && controller instanceof HumanController
                && match.phase() == Phase.ACTING;
    }

    /** It runs while the pilot aims, flies and shops, but not while a shell flies or the game is paused. */
    private void runTimer(float seconds) {
        boolean paused = dialogue.current()
                .filter(open -> !(open instanceof ShopPanel || open instanceof ConfirmDialog))
                .isPresent();
        if (!isTimed() || paused || match.isBusy()) {
            return;
        }
        session.useTimer(seconds);
        if (session.timerUsed() >= match.setup().rules().turn().timer()
                && controller instanceof HumanController human) {
            dialogue.close();
            timeRanOut = true;
            human.endTurn();
            hud.warn("Time is up");
        }
    }

    private void hear(Event event) {
        scene.hear(event);
        hud.hear(event, scene.displayed());
        autoCamera.hear(event, match);
        shellWatch.hear(event, match);
        if (event instanceof Event.TurnBegan) {
            takeTheHelm();
        } else if (controller instanceof HumanController human
                && (event instanceof Event.BarrageOpened
                        || (event instanceof Event.Damaged damaged && damaged.harm() == Event.Harm.STAR))) {
            human.letGo();
        } else if (event instanceof Event.TurnEnded) {
            controller = null;
            tactical = false;
            card = new HandOverCard(session, this::replay, timeRanOut);
        }
    }

    private void takeTheHelm() {
        timeRanOut = false;
        controller = session.activePlayer()
                .seat()
                .bot()
                .<TurnController>map(
                        bot -> new BotController(session, Objects.requireNonNullElse(sparringPartner, bot)))
                .orElseGet(() -> new HumanController(session, scene, dialogue::open, hud::warn));
    }

    private void replay(RecordedTurn turn) {
        card = new HandOverCard(session, this::replay, timeRanOut);
        context.screens().open(ReplayScreen.clip(scene, context.screens(), session.recording(), turn));
    }
}
