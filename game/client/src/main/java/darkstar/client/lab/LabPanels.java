package darkstar.client.lab;

import darkstar.client.input.Action;
import darkstar.client.input.MouseState;
import darkstar.client.ui.EnglishText;
import darkstar.client.ui.Palette;
import darkstar.client.ui.Ui;
import darkstar.danmaku.Body;
import darkstar.danmaku.BulletField;
import darkstar.danmaku.Rehearsal;
import darkstar.danmaku.pattern.Lift;
import darkstar.render3d.canvas.Align;
import darkstar.render3d.canvas.Box;
import java.util.Locale;
import java.util.OptionalInt;

/** The lab's panels. A click on a prompt presses that prompt's action. */
final class LabPanels {
    private static final float MARGIN = 16;
    private static final float SIDEBAR = 236;
    private static final float TRANSPORT = 100;
    private static final float ROW = 28;

    record Settings(Lift lift, float rank, boolean seated) {}

    private boolean scrubbing;

    /** The part of the screen that shows the pattern. */
    Box view(Ui ui) {
        float left = SIDEBAR + 2 * MARGIN;
        return new Box(
                left, MARGIN, ui.bounds().width() - left - MARGIN, ui.bounds().height() - TRANSPORT - 3 * MARGIN);
    }

    /** Returns the room for the list of patterns. */
    Box drawSidebar(Ui ui, Settings settings) {
        Box panel = new Box(MARGIN, MARGIN, SIDEBAR, ui.bounds().height() - 2 * MARGIN);
        ui.canvas().fill(panel, 10, Palette.GLASS);
        Box room = panel.inset(14);
        ui.text("Pattern Lab", room.row(0, 24), ui.type().heading(), Align.LEFT, Palette.TEXT);
        ui.keys(room.right() - 47, room.y() + 12, Action.LAST_PATTERN, Action.NEXT_PATTERN);
        Box foot = room.row(room.height() - 6 * ROW, 6 * ROW);
        ui.canvas().line(1, Palette.LINE, foot.x(), foot.y() - 8, foot.right(), foot.y() - 8);
        button(ui, foot.row(0, ROW), "Lift: " + settings.lift().name().toLowerCase(Locale.ROOT), Action.LIFT);
        Box rank = foot.row(ROW, ROW);
        button(ui, rank.column(0, 25), "", Action.POWER_DOWN);
        button(
                ui,
                rank.column(25, rank.width() - 25),
                String.format(Locale.ROOT, "Rank: %.1f", settings.rank()),
                Action.POWER_UP);
        button(ui, foot.row(2 * ROW, ROW), settings.seated() ? "View: defender" : "View: orbit", Action.CAMERA);
        button(ui, foot.row(3 * ROW, ROW), "New pattern file", Action.NEW_PATTERN);
        button(ui, foot.row(4 * ROW, ROW), "Stress scene", Action.STRESS);
        button(ui, foot.row(5 * ROW, ROW), "Back", Action.BACK);
        return room.row(38, room.height() - 6 * ROW - 50);
    }

    /** The pattern's name, and whatever is wrong with it. */
    void drawHeading(Ui ui, LabPattern exhibit, RewindablePatternRun take) {
        Box view = view(ui);
        float width = Math.max(
                ui.canvas().width(exhibit.name, ui.type().heading()),
                ui.canvas().width(exhibit.about(), ui.type().small()));
        Box card = view.column(0, Math.min(view.width(), width + 30)).row(0, 68);
        ui.canvas().fill(card, 10, Palette.GLASS);
        ui.text(exhibit.name, card.inset(14).row(0, 22), ui.type().heading(), Align.LEFT, Palette.TEXT);
        ui.text(exhibit.about(), card.inset(14).row(25, 18), ui.type().small(), Align.LEFT, Palette.MUTED);
        BulletField field = take.rehearsal().field();
        String trouble = exhibit.problem()
                .map(problem ->
                        problem + (exhibit.pattern().isPresent() ? "\nThe last good version is still playing." : ""))
                .or(() -> field.fault().map(EnglishText::title))
                .orElse(
                        field.dropped() > 0
                                ? "Over the limit of "
                                        + take.rehearsal().conditions().limit() + " bullets, so the latest are dropped."
                                : "");
        if (!trouble.isEmpty()) {
            Box box = view.row(
                    76,
                    28
                            + ui.canvas()
                                    .height(
                                            trouble,
                                            view.width() - 28,
                                            ui.type().body()));
            ui.canvas().fill(box, 10, Palette.PANEL);
            ui.canvas().outline(box, 10, 1.5f, Palette.DANGER);
            ui.canvas().paragraph(trouble, box.inset(14), ui.type().body(), Align.LEFT, Palette.TEXT);
        }
    }

    /** Returns the tick that the timeline has been dragged to, if it has. */
    OptionalInt drawTransport(Ui ui, RewindablePatternRun take, boolean paused, float rangePerFuel) {
        Box panel = view(ui).row(view(ui).height() + MARGIN, TRANSPORT);
        ui.canvas().fill(panel, 10, Palette.GLASS);
        Box room = panel.inset(12);
        Rehearsal rehearsal = take.rehearsal();
        ui.text(
                String.format(Locale.ROOT, "%.2f s", (float) take.tick() / Body.TICKS_PER_SECOND),
                room.row(0, 22),
                ui.type().strong(),
                Align.LEFT,
                Palette.TEXT);
        ui.text(
                rehearsal.field().count() + " alive  ·  " + rehearsal.field().fired() + " fired",
                room.column(76, 300).row(0, 22),
                ui.type().body(),
                Align.LEFT,
                Palette.TEXT);
        ui.text(
                EnglishText.count(rehearsal.hits(), "hit") + "  ·  " + EnglishText.count(rehearsal.grazes(), "graze")
                        + "  ·  " + Math.round(take.flown() / rangePerFuel) + " fuel used",
                room.row(0, 22),
                ui.type().body(),
                Align.RIGHT,
                rehearsal.isInGrace() ? Palette.DANGER : Palette.MUTED);

        Box keys = room.row(52, ROW);
        button(ui, keys.column(0, 112), paused ? "Play" : "Pause", Action.PLAY_OR_PAUSE);
        button(ui, keys.column(120, 100), "Restart", Action.REPLAY);
        prompt(ui, keys.column(228, 110), "Scrub", Action.SCRUB_BACK, Action.SCRUB_ON);
        prompt(
                ui,
                keys.column(346, 240),
                "Fly",
                Action.FORWARD,
                Action.LEFT,
                Action.BACKWARD,
                Action.RIGHT,
                Action.RISE,
                Action.SINK);
        ui.text("Drag to orbit, wheel to zoom", keys, ui.type().small(), Align.RIGHT, Palette.MUTED);

        Box bar = room.row(33, 7);
        float share = (float) take.tick() / take.length();
        ui.bar(bar, share, Palette.STAR);
        ui.canvas().disc(bar.x() + bar.width() * Math.min(1, share), bar.centreY(), 7, Palette.TEXT);
        MouseState pointer = ui.input().pointer();
        scrubbing = pointer.isPressedIn(bar.inset(-9)) || (scrubbing && pointer.isLeftHeld());
        return scrubbing
                ? OptionalInt.of(Math.round((pointer.x() - bar.x()) / bar.width() * take.length()))
                : OptionalInt.empty();
    }

    static void button(Ui ui, Box row, String label, Action action) {
        ui.clickable(row, action);
        prompt(ui, row, label, action);
    }

    private static void prompt(Ui ui, Box row, String label, Action... actions) {
        float next = ui.keys(row.x() + 2, row.centreY(), actions);
        ui.canvas().text(label, next + 6, row.centreY(), ui.type().small(), Align.LEFT, Palette.TEXT);
    }
}
