package darkstar.client.hud;

import darkstar.client.input.Action;
import darkstar.client.scene.BarragePreview;
import darkstar.client.scene.Scene;
import darkstar.client.ui.Palette;
import darkstar.client.ui.PanelFrames;
import darkstar.client.ui.Text;
import darkstar.client.ui.Ui;
import darkstar.client.ui.Widgets;
import darkstar.client.ui.layout.Element;
import darkstar.client.ui.layout.Layout;
import darkstar.core.content.Barrage;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Shows the loaded barrage as the rival will meet it, so that the pilot can choose which way up it opens. */
final class BarragePanel {
    private static final float PREVIEW_HEIGHT = 268;
    private static final List<String> TURNS = List.of("upright", "a quarter", "upside down", "three quarters");

    private @Nullable BarragePreview preview;

    Element layout(Ui ui, Scene scene, Barrage barrage, HudControlState controlState) {
        if (preview == null) {
            preview = new BarragePreview(
                    scene.patternScene(), scene.displayed().match().setup().rules());
        }
        BarragePreview playing = preview;
        int turns = controlState.choice().quarterTurns();
        Element turn = Widgets.prompt(
                        ui, Text.small(ui, "Turn it: " + TURNS.get(turns)).colour(Palette.TEXT), Action.BOMB)
                .background(box -> controlState.makeClickable(ui, box, Action.BOMB));
        return Layout.column(2)
                .padding(10)
                .background(PanelFrames.glass(ui))
                .add(PREVIEW_HEIGHT, box -> playing.show(ui, box, barrage, turns))
                .add(turn);
    }
}
