package darkstar.client.play;

import darkstar.client.ui.Text;
import darkstar.client.ui.Ui;
import darkstar.client.ui.layout.Element;
import darkstar.render3d.canvas.TextStyle;

/** A centred title that starts with a pilot's name, such as "Ada wins". */
final class PilotNameTitle {
    private PilotNameTitle() {}

    /** A title too long for its cell is set in smaller type, so that the name stays whole. */
    static Element of(Ui ui, String name, String ending, int colour) {
        Text large = Text.title(ui, name + ending).colour(colour).centred();
        return large.drawnBy(box -> {
            TextStyle style = ui.type().title();
            // The tolerance allows for glyph widths that do not scale exactly with the size of the type.
            float scale = Math.min(1, 0.97f * box.width() / large.width());
            TextStyle fitted = new TextStyle(style.font(), (float) Math.floor(style.size() * scale), style.tracking());
            new Text(ui, name + ending, fitted, colour).centred().draw(box);
        });
    }
}
