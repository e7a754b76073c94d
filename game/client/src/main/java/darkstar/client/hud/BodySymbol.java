package darkstar.client.hud;

import darkstar.client.ui.Palette;
import darkstar.core.content.BodyKind;
import darkstar.danmaku.math.Trig;
import darkstar.render3d.canvas.Canvas;
import darkstar.render3d.scene.Colours;

/** A flat sign for each kind of body. They differ in shape, so that no kind is told by colour alone. */
public final class BodySymbol {
    private BodySymbol() {}

    public static void draw(Canvas canvas, BodyKind kind, float x, float y, float radius, int colour) {
        float stroke = Math.max(1.2f, 0.14f * radius);
        switch (kind) {
            case PLANET, MOON -> canvas.disc(x, y, radius, colour);
            case COMPANION -> {
                canvas.polygon(Colours.fade(colour, 0.6f), corners(x, y, 1.35f * radius, 4, 0));
                canvas.polygon(Colours.fade(colour, 0.6f), corners(x, y, 1.35f * radius, 4, 45));
                canvas.disc(x, y, 0.85f * radius, Colours.mix(colour, Palette.TEXT, 0.5f));
            }
            case GAS_GIANT -> {
                canvas.disc(x, y, radius, Colours.fade(colour, 0.4f));
                for (int band = -1; band <= 1; band++) {
                    float half = radius * (band == 0 ? 0.95f : 0.8f);
                    float height = y + 0.5f * band * radius;
                    canvas.line(stroke, colour, x - half, height, x + half, height);
                }
            }
            case ICE_WORLD -> {
                canvas.polygon(colour, corners(x, y, 1.08f * radius, 6, 0));
                canvas.polygon(Colours.mix(colour, Palette.TEXT, 0.8f), corners(x, y, 0.6f * radius, 3, 0));
            }
            case WORMHOLE -> {
                canvas.ring(x, y, radius, 1.4f * stroke, colour);
                canvas.ring(x, y, 0.45f * radius, stroke, Colours.fade(colour, 0.7f));
            }
            case WHITE_HOLE -> {
                canvas.disc(x, y, 0.6f * radius, Palette.TEXT);
                float[] inner = corners(x, y, 0.95f * radius, 8, 0);
                float[] outer = corners(x, y, 1.6f * radius, 8, 0);
                for (int i = 0; i < inner.length; i += 2) {
                    canvas.line(stroke, colour, inner[i], inner[i + 1], outer[i], outer[i + 1]);
                }
            }
            case BLACK_HOLE -> {
                canvas.line(1.2f * stroke, colour, x - 1.9f * radius, y, x + 1.9f * radius, y);
                canvas.disc(x, y, radius, 0xFF000000);
                canvas.ring(x, y, radius, stroke, colour);
            }
        }
    }

    public static void drawWind(Canvas canvas, float x, float y, float halfLength) {
        WindPanel.drawArrow(canvas, x, y, halfLength, 90);
    }

    public static void drawVolatileRock(Canvas canvas, float x, float y, float radius) {
        canvas.polygon(Landmark.VOLATILE_COLOUR, corners(x, y, radius, 4, 0));
    }

    /** The corners of a regular polygon, the first of them {@code turn} degrees clockwise from the top. */
    private static float[] corners(float x, float y, float radius, int count, float turn) {
        float[] points = new float[2 * count];
        for (int i = 0; i < count; i++) {
            float angle = turn + 360f * i / count;
            points[2 * i] = x + radius * Trig.sin(angle);
            points[2 * i + 1] = y - radius * Trig.cos(angle);
        }
        return points;
    }
}
