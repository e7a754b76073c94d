package darkstar.client.menu;

import darkstar.client.ui.Form;
import darkstar.client.ui.Palette;
import darkstar.client.ui.Text;
import darkstar.client.ui.Ui;
import darkstar.client.ui.Widgets;
import darkstar.client.ui.layout.Element;
import darkstar.client.ui.layout.Layout;
import darkstar.core.content.Content;
import darkstar.core.content.Manifest;
import darkstar.core.content.ShipType;
import darkstar.core.state.Side;
import java.util.List;

/** One pilot's pick among the ships of every pack. */
final class ShipChoice {
    static final float STEPPER_WIDTH = 216;

    private final List<Manifest.Ship> ships;
    private int chosen;

    ShipChoice(Content content, Side side) {
        ships = content.all(Manifest::ships);
        chosen = side.index();
    }

    ShipType type() {
        return ships.get(chosen).type();
    }

    /** A stepper, with the ship's description and figures beside it. */
    Element layout(Ui ui, Form form) {
        String figures = "Speed " + percent(type().speed()) + " · fine " + percent(type().focusSpeed()) + " · core "
                + percent(type().hitSize());
        return Layout.row(12)
                .add(
                        STEPPER_WIDTH,
                        Widgets.stepper(
                                ui,
                                form,
                                type().name(),
                                Palette.TEXT,
                                step -> chosen = Math.floorMod(chosen + step, ships.size())))
                .fill(Layout.column(0)
                        .fill(Text.small(ui, ships.get(chosen).about()))
                        .fill(Text.small(ui, figures).colour(Palette.FAINT)));
    }

    private static String percent(float share) {
        return Math.round(100 * share) + "%";
    }
}
