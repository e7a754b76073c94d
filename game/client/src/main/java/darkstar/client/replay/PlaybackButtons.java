package darkstar.client.replay;

import darkstar.client.input.Action;
import darkstar.client.ui.Palette;
import darkstar.client.ui.Ui;
import darkstar.render3d.canvas.Align;
import darkstar.render3d.canvas.Box;

/** The row of controls under the timeline. Each shows its keys, and a click presses the key that it lands on. */
final class PlaybackButtons {
    private final Ui ui;
    private final Box row;
    private final boolean clickable;
    private float x;

    PlaybackButtons(Ui ui, Box row, boolean clickable) {
        this.ui = ui;
        this.row = row;
        this.clickable = clickable;
        x = row.x();
    }

    /** A key, and what it does. */
    void button(float width, Action action, String label) {
        Box box = take(width);
        offer(box, action);
        float next = ui.keys(box.x() + 6, box.centreY(), action);
        ui.text(
                label,
                new Box(next + 2, box.y(), box.right() - next - 6, box.height()),
                ui.type().small(),
                Align.CENTRE,
                Palette.TEXT);
    }

    /** Something between a key for less and a key for more. */
    void pair(float width, Action less, String label, Action more) {
        Box box = take(width);
        offer(box.column(0, width / 2), less);
        offer(box.column(width / 2, width / 2), more);
        ui.keys(box.x() + 6, box.centreY(), less);
        ui.keys(box.right() - 6 - ui.keyWidth(more), box.centreY(), more);
        ui.text(label, box, ui.type().small(), Align.CENTRE, Palette.TEXT);
    }

    /** What follows ends at the row's right edge, and is this wide. */
    void skipToLast(float width) {
        x = row.right() - width;
    }

    private Box take(float width) {
        Box box = new Box(x, row.y(), width, row.height());
        x += width + 8;
        ui.canvas().fill(box, 6, Palette.WELL);
        return box;
    }

    private void offer(Box box, Action action) {
        if (clickable) {
            ui.clickable(box, action);
        }
    }
}
