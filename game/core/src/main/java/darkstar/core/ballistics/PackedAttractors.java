package darkstar.core.ballistics;

import darkstar.danmaku.math.Vec3;
import java.util.Arrays;

/** Attractors in one array, for the inner loop of an arc. Made to be reused. */
final class PackedAttractors {
    private static final int STRIDE = 5;

    private float[] values = new float[2 * STRIDE];
    private int size;

    void clear() {
        size = 0;
    }

    /** {@code solidRadius} is negative infinity for one that stops nothing. */
    void add(float x, float y, float z, float strength, float solidRadius) {
        int at = size++ * STRIDE;
        if (at == values.length) {
            values = Arrays.copyOf(values, 2 * at);
        }
        values[at] = x;
        values[at + 1] = y;
        values[at + 2] = z;
        values[at + 3] = strength;
        values[at + 4] = solidRadius;
    }

    int size() {
        return size;
    }

    float x(int index) {
        return values[index * STRIDE];
    }

    float y(int index) {
        return values[index * STRIDE + 1];
    }

    float z(int index) {
        return values[index * STRIDE + 2];
    }

    float strength(int index) {
        return values[index * STRIDE + 3];
    }

    /** Whether a ball at the arc's place overlaps a solid one. */
    boolean touch(Arc arc, float radius) {
        for (int i = 0; i < size; i++) {
            if (Vec3.length(arc.x - x(i), arc.y - y(i), arc.z - z(i)) <= values[i * STRIDE + 4] + radius) {
                return true;
            }
        }
        return false;
    }
}
