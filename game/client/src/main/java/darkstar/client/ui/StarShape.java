package darkstar.client.ui;

import darkstar.danmaku.math.Trig;
import darkstar.render3d.canvas.Canvas;

/** A five-pointed star, with a point upwards. */
public final class StarShape {
    private StarShape() {}

    public static void fill(Canvas canvas, float x, float y, float size, int colour) {
        float[] points = new float[20];
        for (int i = 0; i < 10; i++) {
            float radius = i % 2 == 0 ? size : 0.45f * size;
            points[2 * i] = x + radius * Trig.sin(36f * i);
            points[2 * i + 1] = y - radius * Trig.cos(36f * i);
        }
        canvas.polygon(colour, points);
    }
}
