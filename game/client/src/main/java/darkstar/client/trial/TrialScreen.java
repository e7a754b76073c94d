package darkstar.client.trial;

import darkstar.client.hud.ClosingPrompt;
import darkstar.client.hud.Hud;
import darkstar.client.hud.HudControlState;
import darkstar.client.input.Action;
import darkstar.client.input.Input;
import darkstar.client.play.HumanController;
import darkstar.client.play.ScreenContext;
import darkstar.client.scene.Scene;
import darkstar.client.scene.camera.AutoCamera;
import darkstar.client.scene.camera.CameraDirector;
import darkstar.client.scene.shots.AimGuideData;
import darkstar.client.ui.ConfirmDialog;
import darkstar.client.ui.DialogSlot;
import darkstar.client.ui.NoticeDialog;
import darkstar.client.ui.Screen;
import darkstar.client.ui.Ui;
import darkstar.core.content.BadInputException;
import darkstar.core.content.Trial;
import darkstar.core.match.Phase;
import darkstar.core.match.Setup;
import darkstar.core.state.Aim;
import darkstar.core.state.Side;
import darkstar.core.trial.TrialScore;
import darkstar.core.trial.TrialSetup;
import darkstar.core.trial.TrialSolution;
import darkstar.danmaku.math.Vec3;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.tinylog.Logger;

/** One trial, attempt after attempt. A retry keeps the aim, the trails and the view. */
public final class TrialScreen implements Screen {
    private static final int FAILURES_BEFORE_HINT = 3;
    private static final int FAILURES_BEFORE_SOLUTION = 5;
    /** The last blast is left in the clear for this long. */
    private static final float SECONDS_BEFORE_RESULT = 0.8f;

    private final ScreenContext context;
    private final Scene scene;
    private final TrialHost host;
    private final CameraDirector director = new CameraDirector();
    private final AutoCamera autoCamera = new AutoCamera(director);
    private final Hud hud = new Hud();
    private final DialogSlot dialog = new DialogSlot();

    private Setup setup;
    private Attempt attempt;
    /** Null until the attempt is over. */
    private @Nullable ResultCard result;

    private float secondsOver;
    /** Attempts that were played and earned fewer than all the stars. */
    private int failures;

    /** Whether the recorded solution works, and so is worth showing. */
    private boolean solvable;

    private boolean hinted;
    private boolean tactical = true;

    TrialScreen(ScreenContext context, TrialHost host) {
        this.context = context;
        this.host = host;
        scene = context.scene();
        setup = TrialSetup.of(host.trial(), context.content());
        solvable = TrialSolution.score(host.trial(), setup).isSolved();
        attempt = byHand(setup);
    }

    /** A trial's file, which is read again whenever it is saved. */
    public static TrialScreen ofFile(ScreenContext context, Path file) throws BadInputException {
        return new TrialScreen(context, new EditedFileHost(file, context.content()));
    }

    @Override
    public void enter() {
        // Coming back from a screen that covered this one, as a dropped file's does, the attempt goes on as it was.
        if (attempt.match().phase() != Phase.HAND_OVER) {
            return;
        }
        begin(attempt);
        director.cut();
        Logger.info("Trial: {}", host.trial().name());
    }

    @Override
    public void frame(Ui ui) {
        Vec3 startingAim = host.trial().aim();
        if (host.reload()) {
            Logger.info("Trial read again: {}", host.trial().name());
            setup = TrialSetup.of(host.trial(), context.content());
            solvable = TrialSolution.score(host.trial(), setup).isSolved();
            if (startingAim.equals(host.trial().aim())) {
                retry();
            } else {
                begin(byHand(setup));
            }
        }
        boolean interrupted = dialog.current().isPresent();
        float tickShare = interrupted ? 1 : play(ui);
        Aim aim = attempt.source().aim();
        scene.advance(ui.seconds(), 1, tickShare, aim);
        autoCamera.advance(ui.seconds());
        boolean fromAbove = tactical && scene.displayed().barrageAxis().isEmpty();
        if (fromAbove) {
            director.tactical(scene.displayed(), Side.P1, ui.seconds());
        } else if (attempt.isOver()) {
            director.overview(scene.displayed(), 1.55f, 0, ui.seconds());
        } else {
            autoCamera.follow(scene.displayed(), aim, false, ui.seconds());
        }
        AimGuideData guides = attempt.guides(ui.input());
        scene.draw(director, guides, ui.pixelsWide(), ui.pixelsHigh());
        ui.enlarged(() -> drawHud(ui, guides, fromAbove, interrupted));
        if (interrupted) {
            dialog.show(ui);
        } else if (result != null && secondsOver > SECONDS_BEFORE_RESULT) {
            result.show(ui);
        } else if (attempt.source() instanceof HumanController human) {
            human.pointFromAbove(ui, director.viewpoint(), fromAbove);
        }
    }

    private void drawHud(Ui ui, AimGuideData guides, boolean fromAbove, boolean interrupted) {
        if (!attempt.isOver()) {
            boolean dodging = scene.displayed().barrageAxis().isPresent();
            hud.drawCockpit(
                    ui,
                    scene,
                    director.viewpoint(),
                    guides,
                    new HudControlState(
                            isByHand(),
                            attempt.source().choice(),
                            !interrupted,
                            dodging,
                            false,
                            fromAbove,
                            host.isContest() ? ClosingPrompt.GIVE_UP : ClosingPrompt.RETRY));
        }
        hud.drawOwnScoreboard(ui, scene, TrialPanels.top(ui, host, attempt, hinted, offer()));
    }

    private float play(Ui ui) {
        Input input = ui.input();
        if (input.take(Action.BACK)) {
            leave();
        } else if (input.take(Action.RETRY)) {
            retryOrGiveUp();
        } else if (input.take(Action.HELP)) {
            help();
        }
        tactical ^= input.take(Action.TACTICAL);
        Aim before = attempt.source().aim();
        float tickShare = attempt.advance(ui, scene.timeScale());
        if (input.pointer().isRightHeld()) {
            director.drag(input.pointer().dx(), input.pointer().dy());
        } else if (!attempt.source().aim().equals(before)) {
            autoCamera.moveOn();
            if (!tactical) {
                director.recentre(ui.seconds());
            }
        }
        if (attempt.isOver() && result == null) {
            finish();
        }
        secondsOver += attempt.isOver() ? ui.seconds() : 0;
        return tickShare;
    }

    private void finish() {
        TrialScore score = attempt.score();
        if (isByHand()) {
            failures += score.stars() < TrialScore.MOST_STARS ? 1 : 0;
            Logger.info("Trial over: {} stars", score.stars());
        }
        result = new ResultCard(
                host.trial(),
                attempt,
                isByHand() ? host.finish(attempt) : TrialHost.Verdict.NONE,
                host.isContest() ? null : this::retry);
    }

    private void retryOrGiveUp() {
        if (!host.isContest()) {
            retry();
        } else if (!attempt.isOver() && attempt.source() instanceof HumanController human) {
            human.endTurn();
        }
    }

    /** After the solution's replay the gun points as the solution's did. */
    private void retry() {
        TrialScore score = attempt.score();
        failures += isByHand() && !attempt.isOver() && (score.shots() > 0 || score.fuel() > 0) ? 1 : 0;
        begin(byHand(TrialSetup.retry(
                setup, attempt.source().aim(), attempt.match().pilot(Side.P1).trails())));
    }

    /** What the help key gives, beyond the usual help, or empty. */
    private String offer() {
        if (host.isContest() || !isByHand()) {
            return "";
        }
        return offersHint() ? "Hint" : offersSolution() ? "Watch the solution" : "";
    }

    private boolean offersHint() {
        return failures >= FAILURES_BEFORE_HINT
                && !hinted
                && !host.trial().hint().isEmpty();
    }

    private boolean offersSolution() {
        return failures >= FAILURES_BEFORE_SOLUTION && solvable;
    }

    private void help() {
        if (offer().isEmpty()) {
            dialog.open(new NoticeDialog("Trials", host.isContest() ? TrialPanels.CONTEST_HELP : TrialPanels.HELP));
        } else if (offersHint()) {
            hinted = true;
        } else {
            Trial trial = host.trial();
            begin(new Attempt(
                    trial, setup, host.pilot(), session -> new SolutionPlayback(trial.solution(), session.match())));
        }
    }

    private void leave() {
        if (host.isContest() && !host.isDecided()) {
            dialog.open(new ConfirmDialog(
                            "Leave the contest?",
                            "Its scores are not kept.",
                            "Leave",
                            Action.CONFIRM,
                            context.screens()::back)
                    .cancelFirst());
        } else {
            context.screens().back();
        }
    }

    private Attempt byHand(Setup start) {
        return new Attempt(
                host.trial(),
                start,
                host.pilot(),
                session -> HumanController.alone(session, scene, dialog::open, hud::warn));
    }

    private boolean isByHand() {
        return attempt.source() instanceof HumanController;
    }

    private void begin(Attempt next) {
        attempt = next;
        result = null;
        secondsOver = 0;
        autoCamera.moveOn();
        next.begin(scene, event -> autoCamera.hear(event, next.match()));
    }
}
