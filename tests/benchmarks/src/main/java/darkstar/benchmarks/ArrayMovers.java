package darkstar.benchmarks;

import java.util.stream.IntStream;

/** No store at all: the least that the work can cost. */
final class ArrayMovers extends Movers {
    private final float[][] places;
    private final float[][] velocities;

    ArrayMovers(int count) {
        super(count);
        places = new float[3][count];
        velocities = new float[3][count];
    }

    static void add(float[] change, int count, float[] total) {
        for (int i = 0; i < count; i++) {
            total[i] += change[i];
        }
    }

    @Override
    void create(int slot, float x, float y, float z, float vx, float vy, float vz) {
        places[0][slot] = x;
        places[1][slot] = y;
        places[2][slot] = z;
        velocities[0][slot] = vx;
        velocities[1][slot] = vy;
        velocities[2][slot] = vz;
    }

    /** Nothing to do, since the next entity in the slot overwrites this one. */
    @Override
    void destroy(int slot) {}

    @Override
    void move() {
        for (int axis = 0; axis < 3; axis++) {
            add(velocities[axis], places[axis].length, places[axis]);
        }
    }

    @Override
    long checksum() {
        return IntStream.range(0, places[0].length)
                .mapToLong(i -> Agreement.term(places[0][i], places[1][i], places[2][i]))
                .sum();
    }
}
