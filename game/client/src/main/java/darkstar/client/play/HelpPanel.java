package darkstar.client.play;

import darkstar.client.input.Action;
import darkstar.client.ui.EnglishText;
import darkstar.client.ui.Form;
import darkstar.client.ui.Palette;
import darkstar.client.ui.Panel;
import darkstar.client.ui.Ui;
import darkstar.core.rules.Rules;
import darkstar.render3d.canvas.Align;
import darkstar.render3d.canvas.Box;

/** The game in one page, with the figures of the rules in force. */
public final class HelpPanel implements Panel {
    private static final float KEY_ROW = 29;

    private final Rules rules;
    private final Form form = new Form();

    public HelpPanel(Rules rules) {
        this.rules = rules;
    }

    @Override
    public boolean show(Ui ui) {
        Box room = ui.dialogue(1080, 640);
        ui.text("How to play", room.row(0, 36), ui.type().title(), Align.LEFT, Palette.TEXT);
        showIdeas(ui, room.column(0, 580).row(60, 500));
        showKeys(ui, room.column(630, room.width() - 630).row(56, 470));
        boolean done = form.done(ui, room.row(room.height() - 44, 44));
        form.end(ui);
        return !done && !ui.input().take(Action.BACK) && !ui.input().take(Action.HELP);
    }

    private void showIdeas(Ui ui, Box column) {
        Rules.Star star = rules.star();
        idea(
                ui,
                column.row(0, 100),
                "Bend your shots",
                "Your rival is behind the star, which pulls on every shell. Aim beside it, fire, and correct from the trail. You have "
                        + EnglishText.count(rules.turn().shots(), "shot") + " a turn, and a hit takes "
                        + rules.shell().damage() + " hull.");
        idea(
                ui,
                column.row(104, 100),
                "Take your time",
                "The world moves only while you fly, wait or watch a shell, for up to "
                        + rules.turn().seconds()
                        + " s a turn. Aiming and shopping are free. Fuel does not come back each turn, and flying into a rock or the star hurts.");
        idea(
                ui,
                column.row(208, 100),
                "Mine and shop",
                "A shell splits a large rock, and shatters a small one into scrap. Fly close to collect it, and spend it on repairs and upgrades.");
        idea(
                ui,
                column.row(312, 100),
                "The star is the clock",
                "It pulses every " + EnglishText.count(star.pulseEvery(), "turn")
                        + (star.pulseWhenShot() ? ", and when a shell falls in" : "") + ". A pulse takes "
                        + star.pulseDamage() + " hull from both ships and drags them closer. Pulse "
                        + star.pulsesToImplosion() + " is the implosion: a draw."
                        + (rules.flare().enabled() ? " After each, dodge its flare." : ""));
        if (rules.barrage().enabled()) {
            idea(
                    ui,
                    column.row(416, 100),
                    "Plant and dodge barrages",
                    "A barrage only has to pass within "
                            + Math.round(rules.barrage().range())
                            + " of your rival. It blooms on their turn, and they must fly through its gaps. Only the ship’s small core can be hit, and near misses pay scrap.");
        }
    }

    private static void idea(Ui ui, Box box, String heading, String text) {
        ui.text(heading, box.row(0, 20), ui.type().strong(), Align.LEFT, Palette.STAR);
        ui.canvas().paragraph(text, box.row(25, 70), ui.type().body(), Align.LEFT, Palette.TEXT);
    }

    private static void showKeys(Ui ui, Box column) {
        key(
                ui,
                column,
                0,
                "Aim (or drag the left button)",
                Action.AIM_LEFT,
                Action.AIM_RIGHT,
                Action.AIM_UP,
                Action.AIM_DOWN);
        key(ui, column, 1, "Power (or the wheel)", Action.POWER_DOWN, Action.POWER_UP);
        key(ui, column, 2, "Fire", Action.FIRE);
        key(ui, column, 3, "Shell or barrage", Action.WEAPON_1, Action.WEAPON_2);
        key(ui, column, 4.5f, "Fly", Action.FORWARD, Action.LEFT, Action.BACKWARD, Action.RIGHT);
        key(ui, column, 5.5f, "Rise and sink", Action.RISE, Action.SINK);
        key(ui, column, 6.5f, "Hold for fine aim and flight", Action.FOCUS);
        key(ui, column, 7.5f, "Hold to wait, or speed up a shell", Action.WAIT);
        key(ui, column, 9, "Shop", Action.SHOP);
        key(ui, column, 10, "Tactical view", Action.TACTICAL);
        key(ui, column, 11, "Begin or end a turn", Action.CONFIRM);
        key(ui, column, 12, "Pause", Action.BACK);
        key(ui, column, 13.5f, "Drag the right button to look around");
    }

    private static void key(Ui ui, Box column, float line, String label, Action... actions) {
        Box row = column.row(line * KEY_ROW, KEY_ROW);
        ui.keys(row.x(), row.centreY(), actions);
        float indent = actions.length == 0 ? 0 : 116;
        ui.text(label, row.column(indent, row.width() - indent), ui.type().body(), Align.LEFT, Palette.MUTED);
    }
}
