package darkstar.danmaku.math;

import java.util.Arrays;

/** Spheres as they move during one tick, gathered so that projectiles can be swept against them. Made to be reused. */
public final class Spheres {
    private static final int STRIDE = 7;

    private float[] spheres = new float[64 * STRIDE];
    private int[] ids = new int[64];
    private int size;
    private int hitId;

    public void clear() {
        size = 0;
    }

    /** Adds a sphere. Of two that are hit at the same instant, the lower {@code id} counts. */
    public void add(int id, float x, float y, float z, float dx, float dy, float dz, float radius) {
        if (size == ids.length) {
            ids = Arrays.copyOf(ids, size * 2);
            spheres = Arrays.copyOf(spheres, size * 2 * STRIDE);
        }
        int at = size * STRIDE;
        spheres[at] = x;
        spheres[at + 1] = y;
        spheres[at + 2] = z;
        spheres[at + 3] = dx;
        spheres[at + 4] = dy;
        spheres[at + 5] = dz;
        spheres[at + 6] = radius;
        ids[size++] = id;
    }

    /** Replaces these spheres with those of {@code all} that come within {@code reach} of a point during the tick. */
    public void selectNear(Spheres all, float x, float y, float z, float reach) {
        clear();
        float[] s = all.spheres;
        for (int i = 0, at = 0; i < all.size; i++, at += STRIDE) {
            if (Sweep.impact(
                            s[at] - x, s[at + 1] - y, s[at + 2] - z, s[at + 3], s[at + 4], s[at + 5], s[at + 6] + reach)
                    != Sweep.MISS) {
                add(all.ids[i], s[at], s[at + 1], s[at + 2], s[at + 3], s[at + 4], s[at + 5], s[at + 6]);
            }
        }
    }

    /** When a moving ball first touches any sphere, as a fraction of its move, or {@link Sweep#MISS}. */
    public float firstHit(float x, float y, float z, float dx, float dy, float dz, float radius) {
        float first = Sweep.MISS;
        for (int i = 0; i < size; i++) {
            if (isFar(i, x, y, z, dx, dy, dz, radius)) {
                continue;
            }
            float time = impact(i, x, y, z, dx, dy, dz, radius);
            if (time < first || (time == first && time != Sweep.MISS && ids[i] < hitId)) {
                first = time;
                hitId = ids[i];
            }
        }
        return first;
    }

    int size() {
        return size;
    }

    float centre(int index, int axis) {
        return spheres[index * STRIDE + axis];
    }

    /** How far along an axis a sphere can reach in this tick. */
    float extent(int index, int axis) {
        return spheres[index * STRIDE + 6] + Math.abs(spheres[index * STRIDE + 3 + axis]);
    }

    /** Finds the first hit among the spheres whose index, less {@code offset}, is a bit of {@code mask}. It changes no state. */
    float firstHitAmong(int offset, long mask, float x, float y, float z, float dx, float dy, float dz, float radius) {
        float first = Sweep.MISS;
        for (long left = mask; left != 0 && offset + Long.numberOfTrailingZeros(left) < size; left &= left - 1) {
            float time = impact(offset + Long.numberOfTrailingZeros(left), x, y, z, dx, dy, dz, radius);
            first = time < first ? time : first;
        }
        return first;
    }

    /** A quick test that clears most spheres. A distance summed by axes is at most 1.74 times the true one, so twice the reach is safe. */
    private boolean isFar(int index, float x, float y, float z, float dx, float dy, float dz, float radius) {
        float[] s = spheres;
        int at = index * STRIDE;
        float apart = Math.abs(x - s[at]) + Math.abs(y - s[at + 1]) + Math.abs(z - s[at + 2]);
        float closed = Math.abs(dx - s[at + 3]) + Math.abs(dy - s[at + 4]) + Math.abs(dz - s[at + 5]);
        return apart > 2 * (closed + radius + s[at + 6]);
    }

    private float impact(int index, float x, float y, float z, float dx, float dy, float dz, float radius) {
        float[] s = spheres;
        int at = index * STRIDE;
        return Sweep.impact(
                x - s[at],
                y - s[at + 1],
                z - s[at + 2],
                dx - s[at + 3],
                dy - s[at + 4],
                dz - s[at + 5],
                radius + s[at + 6]);
    }

    /** Which sphere the last successful {@link #firstHit} touched. */
    public int hitId() {
        return hitId;
    }
}
