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

    /** Adding this to a small float rounds it to a whole number, in a way that the JIT can vectorise. */
    private static final float ROUNDING = 3 << 22;

    /** Large enough to make any cell negative, when it scales the least excess over {@link #WIDEST}. */
    private static final float WIDE_PENALTY = 0x1p43f;

    /** For each axis and slab, all its words folded into one. That can only add suspects. */
    private final long[] folded = new long[3 * SLABS];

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
        Arrays.fill(folded, 0);
        for (int axis = 0; axis < 3; axis++) {
            for (int i = 0; i < all.size(); i++) {
                float extent = all.extent(i, axis) + WIDEST + SLACK;
                for (int slab = slabAt(all.centre(i, axis) - extent);
                        slab <= slabAt(all.centre(i, axis) + extent);
                        slab++) {
                    masks[(axis * SLABS + slab) * words + i / Long.SIZE] |= 1L << i;
                    folded[axis * SLABS + slab] |= 1L << i;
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

    /** Writes the three slabs of each of some balls as one whole number. {@link #markWide} must follow. */
    public void findCells(float[] x, float[] y, float[] z, int from, int to, float[] cells) {
        Arrays.fill(cells, from, to, 0);
        appendSlab(x, slabsAUnit, from, to, cells);
        appendSlab(y, slabsAUnit, from, to, cells);
        appendSlab(z, slabsAUnit, from, to, cells);
    }

    /** Makes the cell negative for each ball that is too wide or too fast to be ruled out by it. */
    public static void markWide(float[] dx, float[] dy, float[] dz, float[] radius, int from, int to, float[] cells) {
        for (int i = from; i < to; i++) {
            float spare = WIDEST - (Math.abs(dx[i]) + Math.abs(dy[i]) + Math.abs(dz[i]) + radius[i]);
            cells[i] += (spare - Math.abs(spare)) * WIDE_PENALTY;
        }
    }

    /** The next ball that may hit a sphere, or {@code to}. {@link #firstHit} finds nothing for those before it. */
    public int nextSuspect(float[] cells, int from, int to) {
        long[] slabs = folded;
        for (int i = from; i < to; i++) {
            boolean narrow = cells[i] >= 0;
            // After this sum the low bits of the float are the whole number, which is quicker than a cast.
            int cell = Float.floatToRawIntBits(cells[i] + ROUNDING);
            if (!narrow
                    || (slabs[cell >> 12 & 63] & slabs[SLABS + (cell >> 6 & 63)] & slabs[2 * SLABS + (cell & 63)])
                            != 0) {
                return i;
            }
        }
        return to;
    }

    private static void appendSlab(float[] places, float scale, int from, int to, float[] cells) {
        for (int i = from; i < to; i++) {
            // Half the difference of these two distances is the place, held between the outermost slabs.
            float place = places[i] * scale;
            float held = Math.abs(place + (SLABS - 1) / 2f) - Math.abs(place - (SLABS - 1) / 2f);
            cells[i] = cells[i] * SLABS + ((held + (SLABS - 1)) * 0.5f + ROUNDING - ROUNDING);
        }
    }

    private int slabAt(float place) {
        return Math.max(0, Math.min(SLABS - 1, (int) ((place + reach) * slabsAUnit)));
    }
}
