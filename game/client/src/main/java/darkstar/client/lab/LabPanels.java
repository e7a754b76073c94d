package darkstar.client.lab;

import darkstar.client.input.Action;
import darkstar.client.ui.EnglishText;
import darkstar.client.ui.FaultText;
import darkstar.client.ui.Palette;
import darkstar.client.ui.PanelFrames;
import darkstar.client.ui.Text;
import darkstar.client.ui.Ui;
import darkstar.client.ui.Widgets;
import darkstar.client.ui.layout.Anchor;
import darkstar.client.ui.layout.Element;
import darkstar.client.ui.layout.Layout;
import darkstar.danmaku.Body;
import darkstar.danmaku.BulletField;
import darkstar.danmaku.Rehearsal;
import darkstar.danmaku.pattern.Lift;
import java.util.Locale;
import java.util.function.IntConsumer;

/** Builds the Pattern Lab's panels. A click on a prompt presses that prompt's action. */
final class LabPanels {
    /** The choices that the sidebar shows. {@code defenderView} is true for the view from the defending ship. */
    record Choices(Lift lift, float rank, boolean defenderView) {}

    private final Slider timeSlider = new Slider();

    /** The title, the list of patterns, and the lab's commands. */
    static Element sidebar(Ui ui, Element list, Choices choices) {
        Element less = Widgets.keys(ui, Action.POWER_DOWN);
        Layout rank = Layout.row(0)
                .add(Layout.row(0).space(4).add(less).background(box -> ui.clickable(box, Action.POWER_DOWN)))
                .fill(button(ui, String.format(Locale.ROOT, "Rank: %.1f", choices.rank()), Action.POWER_UP));
        Layout commands = Layout.column(2)
                .add(button(ui, "Lift: " + choices.lift().name().toLowerCase(Locale.ROOT), Action.LIFT))
                .add(rank)
                .add(button(ui, choices.defenderView() ? "View: defender" : "View: orbit", Action.CAMERA))
                .add(button(ui, "New pattern file", Action.NEW_PATTERN))
                .add(button(ui, "Stress scene", Action.STRESS))
                .add(button(ui, "Weapon Lab", Action.FIRE))
                .add(button(ui, "Back", Action.BACK));
        return Layout.column(10)
                .padding(14)
                .background(PanelFrames.glass(ui))
                .add(Widgets.nameAndValue(
                        Text.heading(ui, "Pattern Lab"), Widgets.keys(ui, Action.LAST_PATTERN, Action.NEXT_PATTERN)))
                .fill(list)
                .add(1, box -> ui.canvas().fill(box, 0, Palette.LINE))
                .add(commands);
    }

    /** The pattern's name, and whatever is wrong with it. */
    static Element heading(Ui ui, LabPattern pattern, RewindablePatternRun run) {
        BulletField field = run.rehearsal().field();
        String trouble = pattern.problem()
                .map(problem ->
                        problem + (pattern.pattern().isPresent() ? "\nThe last good version is still playing." : ""))
                .or(() -> field.fault().map(EnglishText::title))
                .orElse("");
        Layout name = Layout.column(2)
                .padding(14, 12)
                .background(PanelFrames.glass(ui))
                .add(Text.heading(ui, pattern.name))
                .add(Text.small(ui, pattern.about()));
        // After a fault the warnings are those of an older version, whose lines may have moved.
        String warnings = pattern.problem().isPresent() ? "" : pattern.warnings(run.rehearsal());
        return Layout.column(8)
                .add(name.aligned(Anchor.LEFT))
                .addIf(!trouble.isEmpty(), notice(ui, trouble, Palette.DANGER))
                .addIf(!warnings.isEmpty(), notice(ui, warnings, Palette.AMBER));
    }

    private static Element notice(Ui ui, String text, int outline) {
        return Layout.column(0)
                .padding(14)
                .background(PanelFrames.solid(ui, outline))
                .add(FaultText.of(ui, text, Palette.TEXT));
    }

    /** The run's figures, a slider for its time, and the keys. {@code onSeek} is given the tick that is dragged to. */
    Element playback(Ui ui, RewindablePatternRun run, boolean paused, float rangePerFuel, IntConsumer onSeek) {
        Rehearsal rehearsal = run.rehearsal();
        String flight =
                EnglishText.count(rehearsal.hits(), "hit") + "  ·  " + EnglishText.count(rehearsal.grazes(), "graze")
                        + "  ·  " + Math.round(run.flown() / rangePerFuel) + " fuel used";
        Layout figures = Layout.row(8)
                .add(
                        68,
                        Text.strong(
                                ui, String.format(Locale.ROOT, "%.2f s", (float) run.tick() / Body.TICKS_PER_SECOND)))
                .fill(Text.body(
                        ui,
                        rehearsal.field().count() + " alive  ·  "
                                + rehearsal.field().fired() + " fired"))
                .add(Text.body(ui, flight).colour(rehearsal.isInGrace() ? Palette.DANGER : Palette.MUTED));
        Layout keys = Layout.row(20)
                .add(108, button(ui, paused ? "Play" : "Pause", Action.PLAY_OR_PAUSE))
                .add(button(ui, "Restart", Action.REPLAY))
                .add(Widgets.prompt(ui, meaning(ui, "Scrub"), Action.SCRUB_BACK, Action.SCRUB_ON))
                .add(Widgets.prompt(
                        ui,
                        meaning(ui, "Fly"),
                        Action.FORWARD,
                        Action.LEFT,
                        Action.BACKWARD,
                        Action.RIGHT,
                        Action.RISE,
                        Action.SINK))
                .fill(Text.small(ui, "Drag to orbit, wheel to zoom").right());
        return Layout.column(12)
                .padding(12)
                .background(PanelFrames.glass(ui))
                .add(figures)
                .add(timeSlider.layout(
                        ui,
                        (float) run.tick() / run.length(),
                        share -> onSeek.accept((int) Math.round(share * run.length()))))
                .add(keys);
    }

    static Element button(Ui ui, String label, Action action) {
        return Widgets.clickablePrompt(ui, meaning(ui, label), action);
    }

    private static Text meaning(Ui ui, String label) {
        return Text.small(ui, label).colour(Palette.TEXT);
    }
}
