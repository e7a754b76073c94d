package darkstar.client.hud;

import darkstar.client.ui.Palette;
import darkstar.client.ui.PanelFrames;
import darkstar.client.ui.Text;
import darkstar.client.ui.Ui;
import darkstar.client.ui.layout.Element;
import darkstar.client.ui.layout.Layout;
import darkstar.danmaku.math.Trig;
import darkstar.danmaku.math.Vec3;
import darkstar.render3d.canvas.Canvas;
import java.util.List;

/** The wind's strength, and the way that it pushes as seen from the camera. Up on its dial is straight ahead. */
final class WindPanel {
    static final int COLOUR = 0xFFFFE9A8;
    private static final float DIAL = 19;
    private static final List<String> WAYS = List.of(
            "ahead", "ahead and right", "right", "back and right", "back", "back and left", "left", "ahead and left");

    private WindPanel() {}

    /** {@code viewBearing} is the way that the camera looks. */
    static Element layout(Ui ui, Vec3 wind, float viewBearing) {
        float angle = wind.bearing() - viewBearing;
        Element dial = box -> {
            ui.canvas().ring(box.centreX(), box.centreY(), DIAL, 1, Palette.LINE);
            drawArrow(ui.canvas(), box.centreX(), box.centreY(), DIAL - 4, angle);
        };
        return Layout.row(10)
                .padding(11, 7)
                .background(PanelFrames.glass(ui))
                .add(dial.withSize(2 * DIAL, 2 * DIAL))
                .fill(Layout.column(0)
                        .add(Text.strong(ui, "Wind " + Math.max(1, Math.round(wind.length())))
                                .colour(COLOUR))
                        .add(Text.small(ui, "pushes " + way(wind, viewBearing))))
                .withWidth(Hud.SIDE_WIDTH);
    }

    static String way(Vec3 wind, float viewBearing) {
        return WAYS.get(Math.floorMod(Math.round((wind.bearing() - viewBearing) / 45), WAYS.size()));
    }

    /** Draws an arrow through a point, turned {@code angle} degrees clockwise from straight up. */
    static void drawArrow(Canvas canvas, float x, float y, float halfLength, float angle) {
        float alongX = Trig.sin(angle);
        float alongY = -Trig.cos(angle);
        float neckX = x + (halfLength - 9) * alongX;
        float neckY = y + (halfLength - 9) * alongY;
        canvas.line(2.5f, COLOUR, x - halfLength * alongX, y - halfLength * alongY, neckX, neckY);
        canvas.polygon(
                COLOUR,
                x + halfLength * alongX,
                y + halfLength * alongY,
                neckX - 6 * alongY,
                neckY + 6 * alongX,
                neckX + 6 * alongY,
                neckY - 6 * alongX);
    }
}
