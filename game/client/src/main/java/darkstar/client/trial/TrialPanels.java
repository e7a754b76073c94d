package darkstar.client.trial;

import darkstar.client.hud.Hud;
import darkstar.client.input.Action;
import darkstar.client.ui.FaultText;
import darkstar.client.ui.Palette;
import darkstar.client.ui.PanelFrames;
import darkstar.client.ui.Text;
import darkstar.client.ui.Ui;
import darkstar.client.ui.Widgets;
import darkstar.client.ui.layout.Anchor;
import darkstar.client.ui.layout.Element;
import darkstar.client.ui.layout.Layout;
import darkstar.core.content.Trial;
import darkstar.core.trial.TrialScore;
import java.util.List;

/** The panels along the top of a trial: the task on the left, and the score against par on the right. */
final class TrialPanels {
    static final List<String> HELP = List.of(
            "Break every amber target. Your ship has one point of hull, and time moves only while you fly, wait or shoot.",
            "Solving a trial earns a star. Keeping to the par of shots earns another, and to the par of fuel a third.",
            "Retry whenever you like: your aim and your old trails stay. After three tries you are offered a hint, and after five the solution.");

    static final List<String> CONTEST_HELP = List.of(
            HELP.get(0),
            "You have one attempt each at every trial of the face, and the fewest shots in all wins. A failure counts as one more than the trial's shots.");

    private static final float WIDTH = 300;
    private static final int LONGEST_FAULT = 300;

    private TrialPanels() {}

    /** {@code offer} names the help that is on offer, or is empty. */
    static Element top(Ui ui, TrialHost host, Attempt attempt, boolean hinted, String offer) {
        Trial trial = host.trial();
        boolean replay = attempt.source() instanceof SolutionPlayback;
        Layout task = panel(ui)
                .add(Text.label(ui, replay ? "THE SOLUTION" : host.caption()).colour(Palette.STAR))
                .add(Text.heading(ui, host.isContest() ? host.pilot().name() + " to play" : trial.name()))
                .add(Text.small(ui, trial.about()).colour(Palette.TEXT).wrapped())
                .addIf(
                        !host.status().isEmpty(),
                        Text.strong(ui, host.status()).colour(Palette.SAFE).wrapped())
                .addIf(hinted, Text.small(ui, trial.hint()).colour(Palette.SAFE).wrapped())
                .addIf(
                        !offer.isEmpty(),
                        Widgets.clickablePrompt(ui, Text.strong(ui, offer).colour(Palette.SAFE), Action.HELP))
                .addIf(
                        !host.fault().isEmpty(),
                        FaultText.of(ui, host.fault(), ui.type().small(), Palette.DANGER, LONGEST_FAULT));
        return Layout.row(0)
                .add(WIDTH, task.withWidth(WIDTH).aligned(Anchor.TOP))
                .spring()
                .add(
                        Hud.SIDE_WIDTH,
                        score(ui, trial, attempt).withWidth(Hud.SIDE_WIDTH).aligned(Anchor.TOP));
    }

    private static Element score(Ui ui, Trial trial, Attempt attempt) {
        Trial.Limits limits = trial.limits();
        TrialScore score = attempt.score();
        int left = attempt.match().field().targets().size();
        return panel(ui)
                .add(Widgets.nameAndValue(
                        Text.label(ui, "TARGETS"),
                        Text.strong(ui, left + " left").colour(Palette.AMBER)))
                .add(againstPar(ui, "SHOTS", score.shots(), limits.shots(), limits.par()))
                .add(
                        limits.fuel() > 0
                                ? againstPar(ui, "FUEL", score.fuel(), limits.fuel(), limits.parFuel())
                                : Widgets.nameAndValue(
                                        Text.label(ui, "FUEL"),
                                        Text.strong(ui, "none").muted()));
    }

    private static Element againstPar(Ui ui, String label, int used, int most, int par) {
        return Widgets.nameAndValue(
                Text.label(ui, label),
                Text.strong(ui, used + " of " + most + " · par " + par)
                        .colour(used > par ? Palette.DANGER : Palette.TEXT));
    }

    private static Layout panel(Ui ui) {
        return Layout.column(4).padding(12, 10).background(PanelFrames.glass(ui));
    }
}
