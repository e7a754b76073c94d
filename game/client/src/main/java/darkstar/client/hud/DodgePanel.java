package darkstar.client.hud;

import darkstar.client.input.Action;
import darkstar.client.scene.display.DisplayedMatch;
import darkstar.client.ui.Palette;
import darkstar.client.ui.PanelFrames;
import darkstar.client.ui.Text;
import darkstar.client.ui.Ui;
import darkstar.client.ui.Widgets;
import darkstar.client.ui.layout.Element;
import darkstar.client.ui.layout.Layout;
import darkstar.core.match.Match;

/** The one row that takes the gun panel's place under fire: the fuel that is left, and the keys that dodge. */
final class DodgePanel {
    private DodgePanel() {}

    /** Empty while a bot dodges. */
    static Element layout(Ui ui, DisplayedMatch displayed, HudControlState controlState) {
        if (!controlState.human()) {
            return Element.EMPTY;
        }
        Match match = displayed.match();
        ClosingPrompt closing = controlState.closing();
        float fuel = match.pilot(match.active()).fuel();
        float share =
                Math.min(1, fuel / Math.max(1, match.loadout(match.active()).tank()));
        Layout row = Layout.row(14)
                .padding(12, 4)
                .background(PanelFrames.glass(ui))
                .add(Layout.row(6)
                        .add(Text.label(ui, "FUEL"))
                        .add(70, Widgets.bar(ui, 8, share, displayed.colour(match.active())))
                        .add(
                                34,
                                Text.strong(ui, String.valueOf((int) Math.ceil(fuel)))
                                        .colour(fuel > 0 ? Palette.TEXT : Palette.DANGER)));
        if (fuel > 0) {
            row.add(Widgets.prompt(ui, Text.small(ui, "Dodge"), Action.LEFT, Action.RIGHT, Action.RISE, Action.SINK))
                    .add(Widgets.prompt(ui, Text.small(ui, Action.FOCUS.title()), Action.FOCUS));
        }
        return row.add(Widgets.prompt(ui, Text.small(ui, "Wait"), Action.WAIT))
                .add(Widgets.prompt(ui, Text.small(ui, closing.label()), closing.action())
                        .background(box -> controlState.makeClickable(ui, box, closing.action())));
    }
}
