package darkstar.client.hud;

import darkstar.client.input.Action;
import darkstar.client.scene.display.DisplayedMatch;
import darkstar.client.ui.EnglishText;
import darkstar.client.ui.Palette;
import darkstar.client.ui.PanelFrames;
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
import java.util.Collections;

/** The panel that shows shots left, weapons, power and aim, with the prompts to fire and to end the turn. */
final class GunPanel {

    private static final float WIDTH = 612;
    private static final float LABEL_WIDTH = 56;
    private static final int MOST_PIPS = 6;

    private final Ui ui;
    private final Match match;
    private final HudControlState controlState;
    private final Pilot pilot;
    private final int colour;

    GunPanel(Ui ui, DisplayedMatch displayed, HudControlState controlState) {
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
        ClosingPrompt closing = controlState.closing();
        boolean canFire = match.shotsLeft() > 0;
        Layout prompts = Layout.column(6)
                .fill(prompt(Action.FIRE, "Fire", canFire))
                .fill(prompt(closing.action(), closing.label(), !canFire));
        WeaponBar weapons = new WeaponBar(ui, match, controlState, colour);
        Element description = weapons::drawDescription;
        return Layout.column(5)
                .padding(12, 10)
                .background(PanelFrames.glass(ui))
                .add(Layout.row(10)
                        .fill(Layout.column(5).add(figures).add(WeaponBar.HEIGHT, weapons::draw))
                        .addIf(controlState.human(), prompts))
                .addIf(match.setup().rules().weapon().areUsed(), description.withHeight(17))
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
