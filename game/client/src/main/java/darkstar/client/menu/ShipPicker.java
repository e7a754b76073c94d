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
import darkstar.core.match.Setup;
import darkstar.core.match.ShipStats;
import darkstar.core.rules.Rules;
import darkstar.core.state.Side;
import java.util.List;
import java.util.stream.IntStream;

/** One pilot's pick among the ships of every pack. */
final class ShipPicker {
    static final float STEPPER_WIDTH = 216;

    /** Leaves room for a trait beside it. */
    private static final float NARROW_STEPPER_WIDTH = 136;

    private final List<Manifest.Ship> ships;
    private int chosen;

    ShipPicker(Content content, Side side) {
        ships = content.all(Manifest::ships);
        chosen = side.index();
    }

    /** A ship that no pack has changes nothing. */
    void choose(String id) {
        chosen = IntStream.range(0, ships.size())
                .filter(i -> ships.get(i).type().id().equals(id))
                .findFirst()
                .orElse(chosen);
    }

    ShipType type() {
        return ships.get(chosen).type();
    }

    /** A stepper, with the ship's description and figures beside it. */
    Element layout(Ui ui, Form form) {
        return layout(
                ui,
                form,
                STEPPER_WIDTH,
                Text.small(ui, ships.get(chosen).about()),
                Text.small(ui, figures()).colour(Palette.FAINT));
    }

    /** The same for a solo stage, with the ship's gun if the stage lets ships use their own. */
    Element layoutForAStage(Ui ui, Form form, boolean ownGuns) {
        return ownGuns
                ? layout(
                        ui,
                        form,
                        NARROW_STEPPER_WIDTH,
                        Text.small(ui, type().gunOrPlain().about).colour(Palette.TEXT),
                        Text.small(ui, figures()))
                : layout(ui, form);
    }

    private String figures() {
        return "Speed " + percent(type().speed()) + " · " + handling();
    }

    /** The same for a side of a duel, with its trait and its own hull, fuel and speed if the rules make ships differ. */
    Element layout(Ui ui, Form form, Setup setup, Side side) {
        Rules.Ship rules = setup.rules().ship();
        if (!rules.traits()) {
            return layout(ui, form);
        }
        ShipStats loadout = ShipStats.of(setup, side, List.of());
        String figures = "Hull " + loadout.hull() + " · fuel " + loadout.tank() + " · speed "
                + percent(loadout.speed() / rules.speed())
                + (type().focusSpeed() == 1 && type().hitSize() == 1 ? "" : " · " + handling());
        String trait = loadout.ability().about;
        Text about = Text.small(ui, trait.isEmpty() ? ships.get(chosen).about() : trait)
                .colour(Palette.TEXT);
        return layout(ui, form, NARROW_STEPPER_WIDTH, about, Text.small(ui, figures));
    }

    private String handling() {
        return "Focus " + percent(type().focusSpeed()) + " · core " + percent(type().hitSize());
    }

    private Element layout(Ui ui, Form form, float stepperWidth, Text about, Text figures) {
        return Layout.row(10)
                .add(
                        stepperWidth,
                        Widgets.stepper(
                                ui,
                                form,
                                type().name(),
                                Palette.TEXT,
                                step -> chosen = Math.floorMod(chosen + step, ships.size())))
                .fill(Layout.column(0).fill(about).fill(figures));
    }

    private static String percent(float share) {
        return Math.round(100 * share) + "%";
    }
}
