package darkstar.client.play;

import darkstar.client.input.Action;
import darkstar.client.ui.Form;
import darkstar.client.ui.Palette;
import darkstar.client.ui.Panel;
import darkstar.client.ui.TextWithKeys;
import darkstar.client.ui.Ui;
import darkstar.render3d.canvas.Align;
import darkstar.render3d.canvas.Box;
import java.util.List;

/** How to play a solo stage. */
final class StageHelp implements Panel {
    private static final float WIDTH = 680;

    private static final List<String> POINTS = List.of(
            "Time runs freely. Fly with {forward} {left} {backward} {right} or {aim_up} {aim_left} {aim_down} {aim_right}, and hold {focus} to fly finely.",
            "Hold {fire} or {wait} to shoot straight ahead. Clear each wave of drones. The star can be hurt only in a phase, and its wandering eye takes triple damage.",
            "Only your white core can be hit. A hit costs a life, and a near miss scores.",
            "Pick-ups come to you once you are near their path: a green one scores, an amber one adds a bolt, and a cyan one a life.");

    private final Form form = new Form();

    @Override
    public boolean show(Ui ui) {
        Box room = ui.dialogue(WIDTH, 420);
        ui.text("How to play", room.row(0, 36), ui.type().title(), Align.LEFT, Palette.TEXT);
        float down = 56;
        for (String point : POINTS) {
            TextWithKeys.draw(ui, point, room.row(down, 0));
            down += TextWithKeys.height(ui, point, room.width()) + 14;
        }
        boolean done = form.done(ui, room.row(room.height() - 44, 44));
        form.end(ui);
        return !done && !ui.input().take(Action.BACK) && !ui.input().take(Action.HELP);
    }
}
