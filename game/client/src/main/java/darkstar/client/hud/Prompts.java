package darkstar.client.hud;

import darkstar.client.input.Action;
import darkstar.client.scene.Moment;
import darkstar.client.ui.Palette;
import darkstar.client.ui.Ui;
import darkstar.core.match.Command;
import darkstar.core.match.Match;
import darkstar.core.state.Upgrade;
import darkstar.render3d.canvas.Align;
import darkstar.render3d.canvas.Box;
import java.util.stream.Stream;

/** The keys of play, in the bottom left corner. Those that open something can be clicked. */
final class Prompts {
    private static final float WIDTH = 232;
    private static final float ROW = 26;

    private Prompts() {}

    static void draw(Ui ui, Moment moment, Cockpit cockpit) {
        Box panel = new Box(Hud.MARGIN, ui.bounds().bottom() - Hud.MARGIN - 7 * ROW - 14, WIDTH, 7 * ROW + 14);
        ui.canvas().fill(panel, 10, Palette.GLASS);
        Box room = panel.inset(7);
        float half = room.width() / 2;
        prompt(
                ui,
                room.row(0, ROW),
                "Aim, or drag",
                Palette.MUTED,
                Action.AIM_LEFT,
                Action.AIM_RIGHT,
                Action.AIM_UP,
                Action.AIM_DOWN);
        prompt(ui, room.row(ROW, ROW), "Power, or wheel", Palette.MUTED, Action.POWER_DOWN, Action.POWER_UP);
        prompt(
                ui,
                room.row(2 * ROW, ROW),
                "Fly",
                Palette.MUTED,
                Action.FORWARD,
                Action.LEFT,
                Action.BACKWARD,
                Action.RIGHT);
        prompt(ui, room.row(3 * ROW, ROW), "Rise, sink", Palette.MUTED, Action.RISE, Action.SINK);
        prompt(ui, room.row(4 * ROW, ROW).column(0, half), "Fine", Palette.MUTED, Action.FOCUS);
        prompt(ui, room.row(4 * ROW, ROW).column(half, half), "Wait", Palette.MUTED, Action.WAIT);
        button(
                ui,
                cockpit,
                room.row(5 * ROW, ROW).column(0, half),
                "Shop",
                canAffordSomething(moment.match()) ? Palette.SCRAP : Palette.MUTED,
                Action.SHOP);
        button(ui, cockpit, room.row(5 * ROW, ROW).column(half, half), "Tactical", Palette.MUTED, Action.TACTICAL);
        button(ui, cockpit, room.row(6 * ROW, ROW).column(0, half), "Help", Palette.MUTED, Action.HELP);
        button(ui, cockpit, room.row(6 * ROW, ROW).column(half, half), "Pause", Palette.MUTED, Action.BACK);
    }

    static boolean canAffordSomething(Match match) {
        return Stream.of(Upgrade.values())
                .anyMatch(upgrade -> match.check(new Command.Buy(upgrade)).isEmpty());
    }

    private static void button(Ui ui, Cockpit cockpit, Box row, String label, int colour, Action action) {
        cockpit.offer(ui, row, action);
        prompt(ui, row, label, colour, action);
    }

    private static void prompt(Ui ui, Box row, String label, int colour, Action... actions) {
        float next = ui.keys(row.x() + 3, row.centreY(), actions);
        ui.canvas().text(label, next + 5, row.centreY(), ui.type().small(), Align.LEFT, colour);
    }
}
