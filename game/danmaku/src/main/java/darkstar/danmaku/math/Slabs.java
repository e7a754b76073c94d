package darkstar.danmaku.math;

import java.util.Arrays;

/**
 * Rules out most of some spheres for a small, slow ball at the cost of three lookups. Space is cut into slabs along each axis, and a
 * slab has a bit for each sphere that reaches into it. Past 64 spheres, several share a bit. Many threads may ask at once.
 */
public final class Slabs {
    private static final int SLABS = 64;

    /** The most that a ball's radius and move may add up to. A wider one is swept against every sphere. */
    private static final float WIDEST = 3;

    /** For rounding. */
    private static final float SLACK = 0.25f;

    private final long[][] masks = new long[3][SLABS];
    private Spheres spheres = new Spheres();
    private float reach;
    private float slabsAUnit;

    /** Good until the spheres change. */
    public void index(Spheres all) {
        spheres = all;
        float farthest = 1;
        for (int i = 0; i < all.size(); i++) {
            for (int axis = 0; axis < 3; axis++) {
                farthest = Math.max(farthest, Math.abs(all.centre(i, axis)) + all.extent(i, axis) + WIDEST + SLACK);
            }
        }
        // The outermost slabs stay empty, and stand for all that lies beyond.
        slabsAUnit = (SLABS / 2f - 1.5f) / farthest;
        reach = SLABS / 2f / slabsAUnit;
        for (int axis = 0; axis < 3; axis++) {
            Arrays.fill(masks[axis], 0);
            for (int i = 0; i < all.size(); i++) {
                float extent = all.extent(i, axis) + WIDEST + SLACK;
                for (int slab = slabAt(all.centre(i, axis) - extent);
                        slab <= slabAt(all.centre(i, axis) + extent);
                        slab++) {
                    masks[axis][slab] |= 1L << i;
                }
            }
        }
    }

    public boolean isEmpty() {
        return spheres.size() == 0;
    }

    /** The same as {@link Spheres#firstHit}. */
    public float firstHit(float x, float y, float z, float dx, float dy, float dz, float radius) {
        boolean narrow = Math.abs(dx) + Math.abs(dy) + Math.abs(dz) + radius <= WIDEST;
        long suspects = narrow ? masks[0][slabAt(x)] & masks[1][slabAt(y)] & masks[2][slabAt(z)] : -1;
        return suspects == 0 ? Sweep.MISS : spheres.firstHitAmong(suspects, x, y, z, dx, dy, dz, radius);
    }

    private int slabAt(float place) {
        return Math.max(0, Math.min(SLABS - 1, (int) ((place + reach) * slabsAUnit)));
    }
}
