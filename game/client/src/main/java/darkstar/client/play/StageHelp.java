package darkstar.client.play;

import darkstar.client.input.Action;
import darkstar.client.ui.Button;
import darkstar.client.ui.Dialog;
import darkstar.client.ui.Form;
import darkstar.client.ui.PanelFrames;
import darkstar.client.ui.Text;
import darkstar.client.ui.TextWithKeys;
import darkstar.client.ui.Ui;
import darkstar.client.ui.layout.Anchor;
import darkstar.client.ui.layout.Layout;
import java.util.List;

/** Explains how to play a solo stage. */
final class StageHelp implements Dialog {
    private static final float WIDTH = 680;

    private static final List<String> POINTS = List.of(
            "Time runs freely. Fly with {forward} {left} {backward} {right} or {aim_up} {aim_left} {aim_down} {aim_right}, and hold Focus, {focus}, to fly slowly.",
            "Hold {fire} or {wait} to shoot. Clear each wave of drones, and break each phase of a boss. The star can be hurt only in a phase, and its wandering eye takes triple damage.",
            "Only your white core can be hit. A hit costs a life, and a near miss scores.",
            "If you have a bomb, {bomb} wipes out every bullet, hurts every enemy and keeps you safe for two seconds. A new life brings new bombs.",
            "Pick-ups come to you once you are near their path: a green one scores, an amber one strengthens your gun, a red one adds a bomb, and a cyan one a life.");

    private final Form form = new Form();

    @Override
    public boolean show(Ui ui) {
        Layout content = Layout.column(14).add(Text.title(ui, "How to play"));
        POINTS.forEach(point -> content.add(new TextWithKeys(ui, point)));
        Button done = Button.done(ui, form);
        PanelFrames.dialog(ui, WIDTH, content.add(done.aligned(Anchor.RIGHT)));
        form.end(ui);
        return !done.wasPressed()
                && !ui.input().take(Action.BACK)
                && !ui.input().take(Action.HELP);
    }
}
