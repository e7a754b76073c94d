package darkstar.ecs;

import java.util.Arrays;

/**
 * Where each entity lives. A handle is a slot in its low half and that slot's generation in its high half.
 *
 * <p>A slot is one {@code long}, so that finding an entity costs one cache miss: its generation, table and row, from
 * the top down. A generation is odd while the slot is taken and even while it is free, so no handle outlives its entity,
 * and 0 is never a live handle. A slot that has used up its generations is never taken again. Free slots form a list that
 * is threaded through their rows.
 */
final class Directory {
    private static final int ROW_BITS = 28;
    private static final int TABLE_BITS = 12;
    private static final int GENERATION_SHIFT = ROW_BITS + TABLE_BITS;
    private static final long ONE_GENERATION = 1L << GENERATION_SHIFT;
    private static final int ROW_MASK = (1 << ROW_BITS) - 1;
    private static final int END_OF_LIST = ROW_MASK;

    static final int MAX_TABLES = 1 << TABLE_BITS;

    private long[] entries = new long[16];
    private int slotsUsed;
    private int firstFree = END_OF_LIST;

    static int slot(long handle) {
        return (int) handle;
    }

    int claim() {
        int slot = firstFree;
        if (slot != END_OF_LIST) {
            firstFree = row(slot);
        } else {
            if (slotsUsed == entries.length) {
                grow();
            }
            slot = slotsUsed++;
        }
        entries[slot] += ONE_GENERATION;
        return slot;
    }

    void release(int slot) {
        entries[slot] += ONE_GENERATION;
        if (generation(slot) != 0) {
            place(slot, 0, firstFree);
            firstFree = slot;
        }
    }

    long handle(int slot) {
        return (long) generation(slot) << Integer.SIZE | slot;
    }

    boolean isAlive(long handle) {
        int slot = slot(handle);
        int generation = (int) (handle >>> Integer.SIZE);
        return slot >= 0 && slot < slotsUsed && (generation & 1) == 1 && generation(slot) == generation;
    }

    void place(int slot, int table, int row) {
        entries[slot] = (entries[slot] & -ONE_GENERATION) | ((long) table << ROW_BITS) | row;
    }

    int table(int slot) {
        return (int) (entries[slot] >>> ROW_BITS) & (MAX_TABLES - 1);
    }

    int row(int slot) {
        return (int) entries[slot] & ROW_MASK;
    }

    private int generation(int slot) {
        return (int) (entries[slot] >>> GENERATION_SHIFT);
    }

    private void grow() {
        if (slotsUsed == END_OF_LIST) {
            throw new IllegalStateException("A world holds at most " + END_OF_LIST + " entities");
        }
        entries = Arrays.copyOf(entries, Math.min(END_OF_LIST, Columns.capacityAfter(slotsUsed)));
    }
}
