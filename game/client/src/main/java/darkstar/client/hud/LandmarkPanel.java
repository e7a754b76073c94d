package darkstar.client.hud;

import darkstar.client.ui.MunitionDisplay;
import darkstar.client.ui.Palette;
import darkstar.client.ui.PanelFrames;
import darkstar.client.ui.Text;
import darkstar.client.ui.Ui;
import darkstar.client.ui.layout.Element;
import darkstar.client.ui.layout.Layout;
import darkstar.core.state.CelestialBody;
import darkstar.danmaku.math.Vec3;

/** Names what the pilot is pointing at, and says what it does. */
final class LandmarkPanel {
    private LandmarkPanel() {}

    static Element layout(Ui ui, Landmark landmark, Vec3 ship) {
        CelestialBody body = landmark.body();
        Element symbol = box -> {
            if (body != null) {
                BodySymbol.draw(ui.canvas(), body.kind(), box.centreX(), box.centreY(), 7, landmark.colour());
            } else if (landmark.weapon() != null) {
                MunitionDisplay.icon(ui, landmark.weapon(), 22).draw(box);
            }
        };
        return Layout.column(3)
                .padding(11, 9)
                .background(PanelFrames.glass(ui))
                .add(Layout.row(6)
                        .fill(Text.strong(ui, landmark.name()).colour(landmark.colour()))
                        .add(26, symbol))
                .add(Text.small(ui, whereabouts(landmark, ship)))
                .add(Text.small(ui, landmark.effect() + (landmark.effect().endsWith("?") ? "" : "."))
                        .colour(Palette.TEXT)
                        .wrapped())
                .withWidth(Hud.SIDE_WIDTH);
    }

    /** The height is given only if a level shot would pass clear of it. */
    private static String whereabouts(Landmark landmark, Vec3 ship) {
        float rise = landmark.position().y() - ship.y();
        return (landmark.name().equals(landmark.title()) ? "" : landmark.title() + " · ")
                + Math.round(landmark.position().distance(ship)) + " away"
                + (Math.abs(rise) > landmark.radius()
                        ? ", " + Math.round(Math.abs(rise)) + (rise > 0 ? " up" : " down")
                        : "");
    }
}
