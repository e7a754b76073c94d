package darkstar.client.trial;

import darkstar.client.ui.Palette;
import darkstar.client.ui.Ui;
import darkstar.client.ui.layout.Element;
import darkstar.core.trial.TrialScore;
import darkstar.danmaku.math.Trig;
import darkstar.render3d.canvas.Canvas;

/** A trial's three stars, of which those earned are filled. */
final class StarRow {
    private static final int POINTS = 5;

    private StarRow() {}

    static Element layout(Ui ui, int earned, float radius) {
        Element row = box -> {
            for (int star = 0; star < TrialScore.MOST_STARS; star++) {
                draw(
                        ui.canvas(),
                        box.centreX() + 2.3f * radius * (star - 1),
                        box.centreY(),
                        radius,
                        star < earned ? Palette.AMBER : 0xFF3A3558);
            }
        };
        return row.withSize(6.6f * radius, 2 * radius);
    }

    /** The canvas fills convex shapes only, so each point is a kite of its own. */
    private static void draw(Canvas canvas, float x, float y, float radius, int colour) {
        float waist = 0.45f * radius;
        for (int point = 0; point < POINTS; point++) {
            double tip = 360.0 * point / POINTS;
            canvas.polygon(
                    colour,
                    x - 0.3f * radius * Trig.sin(tip),
                    y + 0.3f * radius * Trig.cos(tip),
                    x + waist * Trig.sin(tip - 36),
                    y - waist * Trig.cos(tip - 36),
                    x + radius * Trig.sin(tip),
                    y - radius * Trig.cos(tip),
                    x + waist * Trig.sin(tip + 36),
                    y - waist * Trig.cos(tip + 36));
        }
    }
}
