package darkstar.ecs;

import java.util.Arrays;

/**
 * Where each entity lives. A handle is a slot in its low half and that slot's generation in its high half.
 *
 * <p>A generation is odd while the slot is taken and even while it is free, so no handle outlives its entity, and 0 is
 * never a live handle. Free slots form a list that is threaded through {@code rows}.
 */
final class Directory {
    static final int MAX_TABLES = Character.MAX_VALUE + 1;
    private static final int END_OF_LIST = -1;

    private int[] generations = new int[16];
    private int[] rows = new int[16];
    private char[] tables = new char[16];
    private int slotsUsed;
    private int firstFree = END_OF_LIST;

    static int slot(long handle) {
        return (int) handle;
    }

    int claim() {
        int slot = firstFree;
        if (slot == END_OF_LIST) {
            slot = slotsUsed++;
            if (slot == rows.length) {
                grow();
            }
        } else {
            firstFree = rows[slot];
        }
        generations[slot]++;
        return slot;
    }

    void release(int slot) {
        generations[slot]++;
        rows[slot] = firstFree;
        firstFree = slot;
    }

    long handle(int slot) {
        return (long) generations[slot] << Integer.SIZE | slot;
    }

    boolean isAlive(long handle) {
        int slot = slot(handle);
        return slot >= 0 && slot < slotsUsed && (generations[slot] & 1) == 1 && handle(slot) == handle;
    }

    void place(int slot, int table, int row) {
        tables[slot] = (char) table;
        rows[slot] = row;
    }

    int table(int slot) {
        return tables[slot];
    }

    int row(int slot) {
        return rows[slot];
    }

    private void grow() {
        int capacity = rows.length + rows.length / 2;
        generations = Arrays.copyOf(generations, capacity);
        rows = Arrays.copyOf(rows, capacity);
        tables = Arrays.copyOf(tables, capacity);
    }
}
