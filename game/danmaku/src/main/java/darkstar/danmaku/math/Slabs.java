package darkstar.danmaku.math;

import java.util.Arrays;

/**
 * Rules out most of some spheres for a small, slow ball at the cost of three lookups. Space is cut into slabs along each axis, and a
 * slab has a bit for each sphere that reaches into it.  Many threads may ask at once.
 */
public final class Slabs {
    private static final int SLABS = 64;

    /** The most that a ball's radius and move may add up to. A wider one is swept against every sphere. */
    private static final float WIDEST = 3;

    /** A margin that allows for rounding. */
    private static final float SLACK = 0.25f;

    /** For each axis and slab, {@link #words} of 64 bits. */
    private long[] masks = new long[0];

    private int words;
    private Spheres spheres = new Spheres();
    private float reach;
    private float slabsAUnit;

    /** Indexes the spheres. The index holds until they change. */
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
        words = (all.size() + Long.SIZE - 1) / Long.SIZE;
        if (masks.length < 3 * SLABS * words) {
            masks = new long[3 * SLABS * words];
        }
        Arrays.fill(masks, 0);
        for (int axis = 0; axis < 3; axis++) {
            for (int i = 0; i < all.size(); i++) {
                float extent = all.extent(i, axis) + WIDEST + SLACK;
                for (int slab = slabAt(all.centre(i, axis) - extent);
                        slab <= slabAt(all.centre(i, axis) + extent);
                        slab++) {
                    masks[(axis * SLABS + slab) * words + i / Long.SIZE] |= 1L << i;
                }
            }
        }
    }

    public boolean isEmpty() {
        return spheres.size() == 0;
    }

    /** Gives the same result as {@link Spheres#firstHit}. */
    public float firstHit(float x, float y, float z, float dx, float dy, float dz, float radius) {
        boolean narrow = Math.abs(dx) + Math.abs(dy) + Math.abs(dz) + radius <= WIDEST;
        int atX = slabAt(x) * words;
        int atY = (SLABS + slabAt(y)) * words;
        int atZ = (2 * SLABS + slabAt(z)) * words;
        float first = Sweep.MISS;
        for (int word = 0; word < words; word++) {
            long suspects = narrow ? masks[atX + word] & masks[atY + word] & masks[atZ + word] : -1;
            if (suspects != 0) {
                first = Math.min(first, spheres.firstHitAmong(word * Long.SIZE, suspects, x, y, z, dx, dy, dz, radius));
            }
        }
        return first;
    }

    private int slabAt(float place) {
        return Math.max(0, Math.min(SLABS - 1, (int) ((place + reach) * slabsAUnit)));
    }
}
