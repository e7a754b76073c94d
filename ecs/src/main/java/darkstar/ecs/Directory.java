package darkstar.ecs;

import java.util.Arrays;

/**
 * Where each entity lives. A handle is a slot in its low half and that slot's generation in its high half.
 *
 * <p>A slot is one {@code long}, so that finding an entity costs one cache miss: its generation, table and row, from
 * the top down. A generation is odd while the slot is taken and even while it is free, so no handle outlives its entity,
 * and 0 is never a live handle. A slot that has used up its generations is never taken again. Free slots are a stack of their
 * own, since a list threaded through the slots would make each claim wait on the last one's cache miss.
 */
final class Directory {
    private static final int ROW_BITS = 28;
    private static final int TABLE_BITS = 12;
    private static final int GENERATION_SHIFT = ROW_BITS + TABLE_BITS;
    private static final long ONE_GENERATION = 1L << GENERATION_SHIFT;
    private static final long ONE_GENERATION_OF_A_HANDLE = 1L << Integer.SIZE;
    private static final int ROW_MASK = (1 << ROW_BITS) - 1;
    private static final int MOST_SLOTS = ROW_MASK;

    static final int MAX_TABLES = 1 << TABLE_BITS;

    private long[] entries = new long[16];
    private int slotsUsed;

    /** The handle that each free slot will have next, so that claiming one need not wait to read its entry. */
    private long[] free = new long[16];

    private int freeCount;

    static int slot(long handle) {
        return (int) handle;
    }

    /** Returns a new entity's handle. It is not alive until it is {@link #occupy occupied}, which must come next. */
    long claim() {
        if (freeCount > 0) {
            return free[--freeCount];
        }
        if (slotsUsed == entries.length) {
            grow();
        }
        return handle(slotsUsed++) + ONE_GENERATION_OF_A_HANDLE;
    }

    void occupy(long handle, int table, int row) {
        entries[slot(handle)] = handle >>> Integer.SIZE << GENERATION_SHIFT | (long) table << ROW_BITS | row;
    }

    void release(int slot) {
        entries[slot] += ONE_GENERATION;
        if (generation(slot) != 0) {
            if (freeCount == free.length) {
                free = Arrays.copyOf(free, Columns.capacityAfter(freeCount));
            }
            free[freeCount++] = handle(slot) + ONE_GENERATION_OF_A_HANDLE;
        }
    }

    /** Takes on another directory's handles. The caller must then place or release each live one. */
    void copyFrom(Directory source) {
        if (entries.length < source.slotsUsed) {
            entries = new long[source.entries.length];
        }
        if (free.length < source.freeCount) {
            free = new long[source.free.length];
        }
        System.arraycopy(source.entries, 0, entries, 0, source.slotsUsed);
        Arrays.fill(entries, source.slotsUsed, Math.max(slotsUsed, source.slotsUsed), 0);
        System.arraycopy(source.free, 0, free, 0, source.freeCount);
        slotsUsed = source.slotsUsed;
        freeCount = source.freeCount;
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
        if (slotsUsed == MOST_SLOTS) {
            throw new IllegalStateException("A world holds at most " + MOST_SLOTS + " entities");
        }
        entries = Arrays.copyOf(entries, Math.min(MOST_SLOTS, Columns.capacityAfter(slotsUsed)));
    }
}
