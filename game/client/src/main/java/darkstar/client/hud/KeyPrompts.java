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
import java.util.List;

/** The list of keys in the bottom left corner. A prompt that opens something can also be clicked. */
final class KeyPrompts {
    private static final float WIDTH = Hud.SIDE_WIDTH;
    private static final float PADDING = 7;

    private record Prompt(String label, boolean clickable, List<Action> actions) {}

    private static final List<Action> AIMING =
            List.of(Action.AIM_LEFT, Action.AIM_RIGHT, Action.AIM_UP, Action.AIM_DOWN);

    private static final List<Prompt> WHOLE_ROWS = List.of(
            new Prompt("Power, or wheel", false, List.of(Action.POWER_DOWN, Action.POWER_UP)),
            new Prompt("Fly", false, List.of(Action.FORWARD, Action.LEFT, Action.BACKWARD, Action.RIGHT)),
            new Prompt("Rise, sink", false, List.of(Action.RISE, Action.SINK)));

    /** These prompts go two to a row, unless a key's name is too long for that. */
    private static final List<Prompt> HALF_ROWS = List.of(
            new Prompt(Action.FOCUS.title(), false, List.of(Action.FOCUS)),
            new Prompt("Wait", false, List.of(Action.WAIT)),
            new Prompt("Shop", true, List.of(Action.SHOP)),
            new Prompt("Tactical", true, List.of(Action.TACTICAL)),
            new Prompt("Help", true, List.of(Action.HELP)),
            new Prompt("Pause", true, List.of(Action.BACK)));

    private static final List<Prompt> TRIAL_HALF_ROWS = List.of(
            new Prompt(Action.FOCUS.title(), false, List.of(Action.FOCUS)),
            new Prompt("Wait", false, List.of(Action.WAIT)),
            new Prompt("Old aim", true, List.of(Action.RECALL_AIM)),
            new Prompt("View", true, List.of(Action.TACTICAL)),
            new Prompt("Help", true, List.of(Action.HELP)),
            new Prompt("Leave", true, List.of(Action.BACK)));

    private KeyPrompts() {}

    static Element layout(Ui ui, HudControlState controlState, DisplayedMatch displayed) {
        boolean canShop = displayed.canShop();
        Layout panel = Layout.column(0).padding(PADDING).background(PanelFrames.glass(ui));
        Prompt aim = new Prompt(controlState.tactical() ? "Aim, or click" : "Aim, or drag", false, AIMING);
        panel.add(row(ui, aim, controlState, canShop));
        WHOLE_ROWS.forEach(prompt -> panel.add(row(ui, prompt, controlState, canShop)));
        List<Element> halves = (displayed.hasRival() ? HALF_ROWS : TRIAL_HALF_ROWS)
                .stream().map(prompt -> row(ui, prompt, controlState, canShop)).toList();
        Layout pairs = Layout.grid(2, 0, halves);
        return panel.add(pairs.width() <= WIDTH - 2 * PADDING ? pairs : Layout.grid(1, 0, halves))
                .withWidth(WIDTH);
    }

    private static Element row(Ui ui, Prompt prompt, HudControlState controlState, boolean canShop) {
        Action first = prompt.actions().get(0);
        Text label =
                Text.small(ui, prompt.label()).colour(canShop && first == Action.SHOP ? Palette.SCRAP : Palette.MUTED);
        Layout row = Widgets.prompt(ui, label, prompt.actions().toArray(Action[]::new));
        return prompt.clickable() ? row.background(box -> controlState.makeClickable(ui, box, first)) : row;
    }
}
