package darkstar.client.replay;

import darkstar.client.input.Action;
import darkstar.client.ui.Palette;
import darkstar.client.ui.Text;
import darkstar.client.ui.Ui;
import darkstar.client.ui.Widgets;
import darkstar.client.ui.layout.Element;
import darkstar.client.ui.layout.Layout;
import darkstar.render3d.canvas.Box;

/** Builds the controls under the timeline. Each shows its keys, and a click presses the key that it lands on. */
final class PlaybackButtons {
    private final Ui ui;
    private final boolean clickable;

    PlaybackButtons(Ui ui, boolean clickable) {
        this.ui = ui;
        this.clickable = clickable;
    }

    /** A key, and what it does. */
    Element button(Action action, String label) {
        return control(box -> makeClickable(box, action))
                .add(Widgets.keys(ui, action))
                .fill(text(label));
    }

    /** A label between a key for less and a key for more. Each half of the control presses one of them. */
    Element pair(Action less, String label, Action more) {
        Layout halves = Layout.row(0).fill(box -> makeClickable(box, less)).fill(box -> makeClickable(box, more));
        return control(halves).add(Widgets.keys(ui, less)).fill(text(label)).add(Widgets.keys(ui, more));
    }

    private Layout control(Element clickArea) {
        return Layout.row(0).padding(6, 5).background(box -> {
            ui.canvas().fill(box, 6, Palette.WELL);
            clickArea.draw(box);
        });
    }

    /** The margin round a label is the first thing to give way when the control is short of room. */
    private Element text(String label) {
        Text text = Text.small(ui, label).colour(Palette.TEXT).centred();
        return text.withWidth(text.width() + 18);
    }

    private void makeClickable(Box box, Action action) {
        if (clickable) {
            ui.clickable(box, action);
        }
    }
}
