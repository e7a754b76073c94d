package darkstar.ecs;

import java.util.Arrays;

/** Growable parallel arrays. Rows {@code 0..size} are in use, with no gaps. */
final class Columns {
    static final int FIRST_CAPACITY = 16;
    private static final int LARGEST_DOUBLING = 2048;

    final float[][] floats;
    final int[][] ints;

    /** The directory slot of each row's entity. */
    int[] slots;

    int size;

    /** Rows that have been removed, in order, and whose fields have yet to be replaced. */
    private int[] gaps = new int[FIRST_CAPACITY];

    private int gapCount;

    Columns(int floatColumns, int intColumns, int capacity) {
        floats = new float[floatColumns][];
        ints = new int[intColumns][];
        slots = new int[capacity];
        // The JVM makes an array of arrays far more slowly than its rows one by one.
        Arrays.setAll(floats, column -> new float[capacity]);
        Arrays.setAll(ints, column -> new int[capacity]);
    }

    /** Small arrays double. Large ones grow by a tenth, which costs more copying and leaves little unused. */
    static int capacityAfter(int capacity) {
        return capacity + Math.max(Math.min(capacity, LARGEST_DOUBLING), capacity / 10);
    }

    /** Adds a row of zeros and returns its index. */
    int append(int slot) {
        int row = appendUntouched(slot);
        for (float[] column : floats) {
            column[row] = 0;
        }
        for (int[] column : ints) {
            column[row] = 0;
        }
        return row;
    }

    /** Adds a row as it lies. That is zeros in columns that only {@link #takeAll} empties. */
    int appendUntouched(int slot) {
        reserve(size + 1);
        slots[size] = slot;
        return size++;
    }

    /** Changes the number of rows. The caller must fill any that are new. */
    void resize(int rows) {
        reserve(rows);
        size = rows;
    }

    /** Moves every row of {@code other}, which has the same columns, to the end of these, and leaves zeros there. */
    void takeAll(Columns other) {
        reserve(size + other.size);
        for (int c = 0; c < floats.length; c++) {
            System.arraycopy(other.floats[c], 0, floats[c], size, other.size);
            Arrays.fill(other.floats[c], 0, other.size, 0);
        }
        for (int c = 0; c < ints.length; c++) {
            System.arraycopy(other.ints[c], 0, ints[c], size, other.size);
            Arrays.fill(other.ints[c], 0, other.size, 0);
        }
        System.arraycopy(other.slots, 0, slots, size, other.size);
        size += other.size;
        other.size = 0;
    }

    /**
     * Fills {@code row} with the last row, and returns the slot of the entity that moved. Only the slots move at once; the
     * fields follow at {@link #fillGaps}, before which nothing else may be done.
     */
    int swapRemove(int row) {
        if (gapCount == gaps.length) {
            gaps = Arrays.copyOf(gaps, 2 * gapCount);
        }
        gaps[gapCount++] = row;
        slots[row] = slots[--size];
        return slots[row];
    }

    /** A column at a time, so that the cache misses of scattered rows overlap. */
    void fillGaps() {
        int last = size + gapCount - 1;
        for (int c = 0; c < floats.length && gapCount > 0; c++) {
            float[] column = floats[c];
            for (int i = 0; i < gapCount; i++) {
                column[gaps[i]] = column[last - i];
            }
        }
        for (int c = 0; c < ints.length && gapCount > 0; c++) {
            int[] column = ints[c];
            for (int i = 0; i < gapCount; i++) {
                column[gaps[i]] = column[last - i];
            }
        }
        gapCount = 0;
    }

    private void reserve(int rows) {
        if (rows <= slots.length) {
            return;
        }
        int capacity = Math.max(Math.max(rows, FIRST_CAPACITY), capacityAfter(slots.length));
        for (int c = 0; c < floats.length; c++) {
            floats[c] = Arrays.copyOf(floats[c], capacity);
        }
        for (int c = 0; c < ints.length; c++) {
            ints[c] = Arrays.copyOf(ints[c], capacity);
        }
        slots = Arrays.copyOf(slots, capacity);
    }
}
