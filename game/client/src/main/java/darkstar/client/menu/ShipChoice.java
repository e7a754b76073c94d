package darkstar.client.menu;

import darkstar.client.ui.Form;
import darkstar.client.ui.Palette;
import darkstar.client.ui.Ui;
import darkstar.core.content.Content;
import darkstar.core.content.Manifest;
import darkstar.core.content.ShipType;
import darkstar.core.state.Side;
import darkstar.render3d.canvas.Align;
import darkstar.render3d.canvas.Box;
import java.util.List;

/** One pilot's pick among the ships of every pack. */
final class ShipChoice {
    private final List<Manifest.Ship> ships;
    private int chosen;

    ShipChoice(Content content, Side side) {
        ships = content.all(Manifest::ships);
        chosen = side.index();
    }

    ShipType type() {
        return ships.get(chosen).type();
    }

    /** A stepper, with a line about the ship beside it. */
    void show(Ui ui, Form form, Box row) {
        chosen =
                Math.floorMod(chosen + form.stepper(ui, row.column(0, 216), type().name(), Palette.TEXT), ships.size());
        Box words = row.column(228, row.width() - 228);
        ui.text(
                ships.get(chosen).about(),
                words.row(0, row.height() / 2),
                ui.type().small(),
                Align.LEFT,
                Palette.MUTED);
        ui.text(
                "Speed " + percent(type().speed()) + " · fine " + percent(type().focusSpeed()) + " · core "
                        + percent(type().hitSize()),
                words.row(row.height() / 2, row.height() / 2),
                ui.type().small(),
                Align.LEFT,
                Palette.FAINT);
    }

    private static String percent(float share) {
        return Math.round(100 * share) + "%";
    }
}
