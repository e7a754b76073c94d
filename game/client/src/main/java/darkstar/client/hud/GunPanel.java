package darkstar.client.hud;

import darkstar.client.input.Action;
import darkstar.client.scene.display.DisplayedMatch;
import darkstar.client.ui.EnglishText;
import darkstar.client.ui.Palette;
import darkstar.client.ui.Panels;
import darkstar.client.ui.Text;
import darkstar.client.ui.Ui;
import darkstar.client.ui.Widgets;
import darkstar.client.ui.layout.Anchor;
import darkstar.client.ui.layout.Element;
import darkstar.client.ui.layout.Layout;
import darkstar.core.match.Match;
import darkstar.core.rules.Rules;
import darkstar.core.state.Aim;
import darkstar.core.state.Pilot;
import darkstar.core.state.StarRelativeAim;
import darkstar.render3d.canvas.Box;
import java.util.Collections;
import java.util.List;

/** The panel that shows shots left, weapons, power and aim, with the prompts to fire and to end the turn. */
final class GunPanel {

    private static final float WIDTH = 612;
    private static final float LABEL_WIDTH = 56;
    private static final float LONGEST_NAME = 90;
    private static final int MOST_PIPS = 6;

    private final Ui ui;
    private final Match match;
    private final ControlState controlState;
    private final Pilot pilot;
    private final int colour;

    GunPanel(Ui ui, DisplayedMatch displayed, ControlState controlState) {
        this.ui = ui;
        this.controlState = controlState;
        match = displayed.match();
        pilot = match.pilot(match.active());
        colour = displayed.colour(match.active());
    }

    Element layout(Aim aim) {
        Layout figures = Layout.row(0)
                .padding(4, 0)
                .add(146, shots().withHeight(26).aligned(Anchor.TOP_LEFT))
                .fill(Layout.column(0).add(26, power(aim)).add(angles(aim)));
        boolean canFire = match.shotsLeft() > 0;
        Layout prompts = Layout.column(6)
                .fill(prompt(Action.FIRE, "Fire", canFire))
                .fill(prompt(Action.CONFIRM, "End turn", !canFire));
        return Layout.row(10)
                .padding(12)
                .background(Panels.glass(ui))
                .fill(Layout.column(7).add(figures).add(30, this::drawWeapons))
                .addIf(controlState.human(), prompts)
                .withWidth(WIDTH);
    }

    private Layout labelled(String label) {
        return Layout.row(2).add(LABEL_WIDTH, Text.label(ui, label));
    }

    private Element shots() {
        int shots = match.shotsLeft();
        if (shots == 0 || shots > MOST_PIPS) {
            return labelled("SHOTS").add(Text.strong(ui, String.valueOf(shots)));
        }
        Element pip = box -> ui.canvas().fill(box, 4, colour);
        Layout pips = Layout.row(5).addAll(Collections.nCopies(shots, pip.withSize(8, 18)));
        return labelled("SHOTS").add(pips.aligned(Anchor.LEFT));
    }

    private Element power(Aim aim) {
        Rules.Shell rules = match.setup().rules().shell();
        float share = (aim.power() - rules.minPower() + 1) / (rules.maxPower() - rules.minPower() + 1);
        return labelled("POWER")
                .fill(Widgets.bar(ui, 10, share, colour))
                .add(54, Text.strong(ui, EnglishText.tenths(aim.power())).right());
    }

    private Element angles(Aim aim) {
        StarRelativeAim figures = StarRelativeAim.of(aim, pilot.position());
        return labelled("AIM")
                .fill(Text.small(
                        ui, AimText.sideways(figures.right()) + " of the star, " + AimText.tilt(figures.up())));
    }

    /** If the weapons' names would not all fit, only the loaded weapon is named. */
    private void drawWeapons(Box box) {
        Layout named = weapons(true);
        (named.width() <= box.width() ? named : weapons(false)).draw(box);
    }

    private Layout weapons(boolean nameAll) {
        List<String> inHand = ControlState.barragesInHand(pilot);
        int loaded = controlState.barrage() == null ? 0 : 1 + inHand.indexOf(controlState.barrage());
        Layout row = Layout.row(6);
        for (int slot = 0; slot <= inHand.size(); slot++) {
            String name = slot == 0 ? "Shell" : barrageName(inHand.get(slot - 1));
            row.add(weapon(Action.WEAPONS.get(slot), nameAll || slot == loaded ? name : "", slot == loaded));
        }
        return row;
    }

    private String barrageName(String id) {
        int count = Collections.frequency(pilot.barrages(), id);
        String name = match.setup().barrage(id).orElseThrow().name();
        return ui.canvas().fit(name, ui.type().small(), LONGEST_NAME) + (count > 1 ? " ×" + count : "");
    }

    private Element weapon(Action key, String name, boolean loaded) {
        Text label = Text.small(ui, name).colour(loaded ? Palette.TEXT : Palette.MUTED);
        return Layout.row(4)
                .padding(4, 0)
                .add(Widgets.keys(ui, key))
                .addIf(!name.isEmpty(), Layout.row(0).padding(3, 0).add(label))
                .background(box -> {
                    if (loaded) {
                        ui.canvas().outline(box, 6, 1.5f, colour);
                    }
                    controlState.makeClickable(ui, box, key);
                });
    }

    private Element prompt(Action action, String label, boolean suggested) {
        boolean lit = suggested && !match.isBusy();
        Text text =
                Text.strong(ui, label).colour(lit ? Palette.INK : Palette.TEXT).centred();
        return Layout.row(3)
                .padding(5, 0)
                .add(Widgets.keys(ui, action))
                .fill(text.withWidth(text.width() + 10))
                .background(box -> {
                    ui.canvas().fill(box, 6, lit ? colour : Palette.WELL);
                    controlState.makeClickable(ui, box, action);
                });
    }
}
