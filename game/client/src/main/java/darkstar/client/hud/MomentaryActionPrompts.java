package darkstar.client.hud;

import darkstar.client.input.Action;
import darkstar.client.scene.display.DisplayedMatch;
import darkstar.client.ui.MunitionDisplay;
import darkstar.client.ui.Palette;
import darkstar.client.ui.PanelFrames;
import darkstar.client.ui.Text;
import darkstar.client.ui.Ui;
import darkstar.client.ui.Widgets;
import darkstar.client.ui.layout.Anchor;
import darkstar.client.ui.layout.Element;
import darkstar.client.ui.layout.Layout;
import darkstar.core.content.Weapon;
import darkstar.core.match.Match;
import darkstar.core.match.Phase;
import darkstar.core.state.Side;

/** The large prompts for what can be done only for a moment. */
final class MomentaryActionPrompts {
    private MomentaryActionPrompts() {}

    /** Takes the gun panel's place while a person's shell waits for a press, and counts down its range. */
    static Element press(Ui ui, DisplayedMatch displayed, HudControlState controlState) {
        Match match = displayed.match();
        Weapon weapon = match.field().shells().stream()
                .flatMap(shell -> match.setup().weaponOf(shell).stream())
                .findFirst()
                .orElse(null);
        Element press = button(ui, controlState, Action.FIRE, "Set it off", displayed.colour(match.active()));
        Side rival = match.active().rival();
        double gap = match.field().shells().stream()
                .mapToDouble(
                        shell -> shell.position().distance(match.pilot(rival).position()))
                .min()
                .orElse(0);
        Layout range = Layout.row(5)
                .add(
                        38,
                        Text.heading(
                                        ui,
                                        String.valueOf(Math.round(Math.max(
                                                0,
                                                gap
                                                        - match.setup()
                                                                .rules()
                                                                .ship()
                                                                .radius()))))
                                .right())
                .add(Text.body(ui, "from " + displayed.player(rival).name()).colour(displayed.colour(rival)));
        Layout keys = Layout.row(12)
                .add(MunitionDisplay.icon(ui, weapon, 30))
                .add(press)
                .add(range)
                .add(Widgets.prompt(ui, Text.body(ui, "Hold to slow time"), Action.FOCUS));
        return Layout.column(6)
                .padding(12, 10)
                .background(PanelFrames.glass(ui))
                .add(keys.aligned(Anchor.CENTRE))
                .add(Text.small(ui, weapon == null ? "" : MunitionDisplay.about(weapon))
                        .centred());
    }

    /** Empty unless a person could set off the bomb. */
    static Element bomb(Ui ui, Match match, HudControlState controlState) {
        boolean ready = controlState.human()
                && match.phase() == Phase.ACTING
                && match.pilot(match.active()).hasBomb(match.setup().rules())
                && match.field().swarm().count() > 0;
        return ready ? button(ui, controlState, Action.BOMB, "Bomb the bullets", Palette.SAFE) : Element.EMPTY;
    }

    private static Element button(Ui ui, HudControlState controlState, Action action, String label, int colour) {
        return Layout.row(8)
                .padding(10, 6)
                .background(box -> {
                    ui.canvas().fill(box, 6, colour);
                    controlState.makeClickable(ui, box, action);
                })
                .add(Widgets.keys(ui, action))
                .add(Text.strong(ui, label).colour(Palette.INK));
    }
}
