package darkstar.client.play;

import static java.util.Objects.requireNonNull;

import darkstar.client.hud.Hud;
import darkstar.client.input.Action;
import darkstar.client.input.Input;
import darkstar.client.scene.Scene;
import darkstar.client.scene.TickPacer;
import darkstar.client.scene.camera.CameraDirector;
import darkstar.client.scene.shots.AimGuideCalculator;
import darkstar.client.scene.shots.AimGuideData;
import darkstar.client.storage.StageIdentity;
import darkstar.client.ui.DialogSlot;
import darkstar.client.ui.NoticeDialog;
import darkstar.client.ui.Screen;
import darkstar.client.ui.Ui;
import darkstar.core.match.Command;
import darkstar.core.match.Event;
import darkstar.core.match.Match;
import darkstar.core.match.Phase;
import darkstar.core.save.Session;
import darkstar.core.solo.SoloMode;
import darkstar.core.solo.StageView;
import darkstar.core.stage.Stage;
import darkstar.core.state.Side;
import darkstar.danmaku.math.Vec3;
import org.tinylog.Logger;

/** The screen on which a solo stage is played, with time running freely. It owns its session, and closes it. */
final class StagePlayScreen implements Screen {
    private static final float PAUSE_BETWEEN_ACTS = 2.2f;

    /** The world never comes to rest, so the save is brought up to date this often. */
    private static final int TICKS_BETWEEN_WRITES = 120;

    private final ScreenContext context;
    private final Scene scene;
    private final Session session;
    private final Match match;
    private final CameraDirector director = new CameraDirector();
    private final TickPacer pacer = new TickPacer();
    private final Hud hud = new Hud();
    private final DialogSlot dialog = new DialogSlot();
    private final AimGuideCalculator guideCalculator;
    private final SaveFailureWatcher saveWarning;
    private final StageIdentity identity;
    private final int bestBefore;

    private float secondsBetweenActs;

    /** The part being played, or the last that was. */
    private Stage.Part part;

    /** A press is kept for the next tick, since a frame may have none. */
    private boolean bombWanted;

    StagePlayScreen(ScreenContext context, Session session) {
        this.context = context;
        this.session = session;
        scene = context.scene();
        match = session.match();
        guideCalculator = new AimGuideCalculator(match);
        saveWarning = new SaveFailureWatcher(session);
        identity = StageIdentity.of(SoloMode.stageOf(match.setup()));
        bestBefore = context.progress().get().bestAt(identity);
        part = StageView.of(match).part();
        match.listen(this::onEvent);
        if (!session.notices().isEmpty()) {
            dialog.open(new NoticeDialog("About this save", session.notices()));
        }
    }

    @Override
    public void enter() {
        scene.show(match, session.header().players());
        director.cut();
        if (match.phase() == Phase.ACTING && dialog.current().isEmpty()) {
            dialog.open(new PauseMenu(session, context));
        }
    }

    @Override
    public void frame(Ui ui) {
        Input input = ui.input();
        boolean paused = dialog.current().isPresent();
        bombWanted |= !paused && match.phase() == Phase.ACTING && input.take(Action.BOMB);
        float tickShare = paused ? 1 : pacer.run(ui.seconds() * scene.timeScale(), () -> tick(input));
        scene.advance(ui.seconds(), paused ? 0 : 1, tickShare, null);
        director.lane(scene.displayed(), ui.seconds());
        AimGuideData guides = guideCalculator.guides(match.pilot(Side.P1).aim(), true);
        scene.draw(director, match.phase() == Phase.ACTING ? guides : null, ui.pixelsWide(), ui.pixelsHigh());
        ui.enlarged(() -> hud.drawScoreboard(ui, scene, saveWarning.check()));
        saveWarning.watchFile(ui.realSeconds(), dialog);
        if (dialog.show(ui)) {
            return;
        }
        if (match.phase() != Phase.OVER && (input.take(Action.BACK) || input.hasLostFocus())) {
            session.flush();
            dialog.open(new PauseMenu(session, context));
        } else if (input.take(Action.HELP)) {
            dialog.open(new StageHelp());
        } else if (match.phase() != Phase.ACTING) {
            waitBetweenActs(ui.seconds());
        }
    }

    @Override
    public void close() {
        saveWarning.closeSession();
    }

    private void waitBetweenActs(float seconds) {
        secondsBetweenActs += seconds;
        if (secondsBetweenActs < PAUSE_BETWEEN_ACTS || scene.displayed().isShowingPulse()) {
            return;
        }
        if (match.phase() == Phase.OVER) {
            context.screens().replace(new StageResultScreen(context, session.recording(), bestBefore, part));
        } else {
            session.submit(new Command.Begin());
            Logger.info("Act {} begins", match.keyframe().turn());
        }
    }

    private boolean tick(Input input) {
        if (match.phase() != Phase.ACTING) {
            return false;
        }
        if (!match.isBusy()) {
            boolean trigger = input.isHeld(Action.FIRE) || input.isHeld(Action.WAIT);
            if (trigger != StageView.of(match).isTriggerHeld()) {
                session.submit(new Command.Trigger(trigger));
            }
            if (bombWanted) {
                bombWanted = false;
                session.submit(new Command.Bomb());
            }
            Vec3 thrust = input.flatStick()
                    .times(input.isHeld(Action.FOCUS) ? match.loadout(Side.P1).focusSpeed() : 1);
            session.submit(thrust.length() > 0 ? new Command.Fly(thrust, 1) : new Command.Wait(1));
        }
        noteThePart();
        match.step();
        if (match.turnTicks() % TICKS_BETWEEN_WRITES == 0) {
            session.flush();
        }
        return true;
    }

    private void noteThePart() {
        Stage.Part now = StageView.of(match).part();
        if (!now.equals(part) || match.turnTicks() == 0) {
            part = now;
            int parts = SoloMode.stageOf(match.setup()).parts().indexOf(now) + 1;
            context.progress().change(progress -> progress.reaching(identity, parts));
        }
    }

    private void onEvent(Event event) {
        scene.hear(event);
        Stage stage = SoloMode.stageOf(match.setup());
        if (event instanceof Event.TurnEnded turn) {
            secondsBetweenActs = 0;
            if (turn.next().outcome() != null && stage.practice() == null) {
                int score = requireNonNull(turn.next().run()).score();
                context.progress().change(progress -> progress.scoring(identity, score));
            }
        }
    }
}
