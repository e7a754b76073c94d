package darkstar.danmaku.math;

/**
 * A point that moves in a straight line past a sphere at the origin. For two moving spheres, pass the difference of
 * their places, the difference of their moves and the sum of their radii. Times are fractions of the move.
 */
public final class Sweep {
    /** A time later than any hit, so that the earliest hit is a plain minimum. */
    public static final float MISS = Float.POSITIVE_INFINITY;

    private Sweep() {}

    /** When the point first touches the sphere: 0 if it starts inside, and {@link #MISS} if not within the move. */
    public static float impact(float x, float y, float z, float dx, float dy, float dz, float radius) {
        // This uses doubles, since a grazing hit is the small difference of two large products.
        double gap = (double) x * x + (double) y * y + (double) z * z - (double) radius * radius;
        if (gap <= 0) {
            return 0;
        }
        double closing = -((double) x * dx + (double) y * dy + (double) z * dz);
        if (closing <= 0) {
            return MISS;
        }
        double discriminant = closing * closing - ((double) dx * dx + (double) dy * dy + (double) dz * dz) * gap;
        if (discriminant < 0) {
            return MISS;
        }
        double time = gap / (closing + Math.sqrt(discriminant));
        return time <= 1 ? (float) time : MISS;
    }

    /** When the point is nearest to the origin, from 0 to 1. */
    public static float nearest(float x, float y, float z, float dx, float dy, float dz) {
        float closing = -(x * dx + y * dy + z * dz);
        return closing <= 0 ? 0 : Math.min(1, closing / (dx * dx + dy * dy + dz * dz));
    }
}
