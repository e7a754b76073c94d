package darkstar.client.hud;

import darkstar.client.input.Action;
import darkstar.client.ui.Palette;
import darkstar.client.ui.Ui;
import darkstar.render3d.canvas.Align;
import darkstar.render3d.canvas.Box;
import java.util.List;

/** The keys of play, in the bottom left corner. Those that open something can be clicked. */
final class KeyPrompts {
    private static final float WIDTH = 232;
    private static final float ROW = 26;
    private static final float HALF = (WIDTH - 14) / 2;

    private record Prompt(String label, boolean clickable, List<Action> actions) {}

    private static final List<Prompt> WHOLE_ROWS = List.of(
            new Prompt(
                    "Aim, or drag", false, List.of(Action.AIM_LEFT, Action.AIM_RIGHT, Action.AIM_UP, Action.AIM_DOWN)),
            new Prompt("Power, or wheel", false, List.of(Action.POWER_DOWN, Action.POWER_UP)),
            new Prompt("Fly", false, List.of(Action.FORWARD, Action.LEFT, Action.BACKWARD, Action.RIGHT)),
            new Prompt("Rise, sink", false, List.of(Action.RISE, Action.SINK)));

    /** Two to a row, unless a key's name is too long for that. */
    private static final List<Prompt> HALF_ROWS = List.of(
            new Prompt("Fine", false, List.of(Action.FOCUS)),
            new Prompt("Wait", false, List.of(Action.WAIT)),
            new Prompt("Shop", true, List.of(Action.SHOP)),
            new Prompt("Tactical", true, List.of(Action.TACTICAL)),
            new Prompt("Help", true, List.of(Action.HELP)),
            new Prompt("Pause", true, List.of(Action.BACK)));

    private KeyPrompts() {}

    static void draw(Ui ui, ControlState controlState, boolean canShop) {
        int across = 2;
        for (int i = 0; i < HALF_ROWS.size(); i++) {
            Prompt prompt = HALF_ROWS.get(i);
            across = ui.keyWidth(prompt.actions().get(0))
                                    + ui.canvas()
                                            .width(prompt.label(), ui.type().small())
                                    + 11
                            > HALF
                    ? 1
                    : across;
        }
        int rows = WHOLE_ROWS.size() + HALF_ROWS.size() / across;
        Box panel = new Box(Hud.MARGIN, ui.bounds().bottom() - Hud.MARGIN - rows * ROW - 14, WIDTH, rows * ROW + 14);
        ui.canvas().fill(panel, 10, Palette.GLASS);
        Box room = panel.inset(7);
        for (int i = 0; i < WHOLE_ROWS.size(); i++) {
            draw(ui, room.row(i * ROW, ROW), WHOLE_ROWS.get(i), Palette.MUTED);
        }
        for (int i = 0; i < HALF_ROWS.size(); i++) {
            Prompt prompt = HALF_ROWS.get(i);
            int row = WHOLE_ROWS.size() + i / across;
            Box box = new Box(room.x() + i % across * HALF, room.y() + row * ROW, room.width() / across, ROW);
            if (prompt.clickable()) {
                controlState.offer(ui, box, prompt.actions().get(0));
            }
            draw(ui, box, prompt, canShop && prompt.actions().contains(Action.SHOP) ? Palette.SCRAP : Palette.MUTED);
        }
    }

    private static void draw(Ui ui, Box box, Prompt prompt, int colour) {
        float x = box.x() + 3;
        for (int i = 0; i < prompt.actions().size(); i++) {
            x = ui.keys(x, box.centreY(), prompt.actions().get(i));
        }
        ui.text(
                prompt.label(),
                new Box(x + 5, box.y(), box.right() - x, box.height()),
                ui.type().small(),
                Align.LEFT,
                colour);
    }
}
