package darkstar.danmaku.math;

/** Trigonometry in degrees, good to a float's precision. Unlike {@code StrictMath}, it allocates nothing. */
public final class Trig {
    private static final double RADIANS_PER_DEGREE = Math.PI / 180;

    private Trig() {}

    public static float sin(double degrees) {
        return sine(degrees);
    }

    public static float cos(double degrees) {
        return sine(90.0 - degrees);
    }

    /** The angle from the x axis to {@code (x, y)}, from -180 to 180. */
    public static float atan2(float y, float x) {
        if (x == 0 && y == 0) {
            return 0;
        }
        double rise = Math.abs(y);
        double run = Math.abs(x);
        double acute = rise <= run ? arctangent(rise / run) : 90 - arctangent(run / rise);
        return (float) Math.copySign(x < 0 ? 180 - acute : acute, y);
    }

    /** The same angle, from -180 to 180. */
    public static float wrap(float degrees) {
        return (float) (degrees - 360 * Math.rint(degrees / 360.0));
    }

    private static float sine(double degrees) {
        double turn = degrees - 360 * Math.rint(degrees / 360);
        double folded = Math.abs(turn) > 90 ? Math.copySign(180, turn) - turn : turn;
        double x = folded * RADIANS_PER_DEGREE;
        double square = x * x;
        double series = 1 - square * (1.0 / 156);
        series = 1 - square * (1.0 / 110) * series;
        series = 1 - square * (1.0 / 72) * series;
        series = 1 - square * (1.0 / 42) * series;
        series = 1 - square * (1.0 / 20) * series;
        series = 1 - square * (1.0 / 6) * series;
        return (float) (x * series);
    }

    /** The slope is from 0 to 1. Halving the angle first makes the series converge in a few terms. */
    private static double arctangent(double slope) {
        double half = slope / (1 + Math.sqrt(1 + slope * slope));
        double series = 0;
        for (int odd = 19; odd >= 1; odd -= 2) {
            series = 1.0 / odd - half * half * series;
        }
        return 2 * half * series / RADIANS_PER_DEGREE;
    }
}
