package darkstar.ecs;

import java.util.Arrays;

/**
 * Structural changes that wait for the running system to return, in the order in which it asked for them, with the
 * values that it gave to the fields of components still to be added.
 */
final class ChangeQueue {
    private static final int NONE = -1;

    // The kinds of change. They are no enum, since storing a reference costs the collector's barrier, which a flood of
    // deaths feels.
    private static final byte DESTROY = 0;
    private static final byte ADD = 1;
    private static final byte REMOVE = 2;
    private static final byte SET = 3;

    private byte[] kinds = new byte[16];
    private long[] entities = new long[16];
    private Component[] components = new Component[16];
    private Field[] fields = new Field[16];
    /** The value of a SET. A float is kept as its bits. */
    private int[] values = new int[16];
    /** The index of the same entity's previous ADD, REMOVE or SET, so that finding them takes no search. */
    private int[] previous = new int[16];
    /** By directory slot, one more than the index of the entity's latest ADD, REMOVE or SET, or 0. */
    private int[] latest = new int[0];

    private int size;
    private boolean hasAdditions;

    void destroy(long entity) {
        push(DESTROY, entity);
    }

    void add(long entity, Component component) {
        int index = pushLinked(ADD, entity);
        components[index] = component;
        hasAdditions = true;
    }

    void remove(long entity, Component component) {
        int index = pushLinked(REMOVE, entity);
        components[index] = component;
    }

    void set(long entity, Field field, int bits) {
        int index = pushLinked(SET, entity);
        fields[index] = field;
        values[index] = bits;
    }

    boolean hasAdditions() {
        return hasAdditions;
    }

    /** Whether a queued addition will give the entity this field afresh, so that its present row cannot hold the value. */
    boolean willGain(long entity, Field field, boolean hasItNow) {
        boolean added = false;
        for (int i = latestOf(entity); i != NONE; i = previous[i]) {
            if (kinds[i] != SET && components[i].fields().contains(field)) {
                if (kinds[i] == REMOVE) {
                    return added;
                }
                added = true;
            }
        }
        return added && !hasItNow;
    }

    /** The bits last given to a field that the entity {@link #willGain}, or 0. */
    int valueOf(long entity, Field field) {
        for (int i = latestOf(entity); i != NONE; i = previous[i]) {
            if (kinds[i] == SET && fields[i].equals(field)) {
                return values[i];
            }
            if (kinds[i] == REMOVE && components[i].fields().contains(field)) {
                break;
            }
        }
        return 0;
    }

    /** Empties the queue into {@code world}. A change to an entity that an earlier one destroyed is dropped. */
    void applyTo(World world) {
        int count = size;
        size = 0;
        hasAdditions = false;
        for (int i = 0; i < count; i++) {
            if (kinds[i] != DESTROY) {
                latest[Directory.slot(entities[i])] = 0;
                world.fillGaps();
            }
            if (world.isAlive(entities[i])) {
                switch (kinds[i]) {
                    case DESTROY -> world.evict(entities[i]);
                    case ADD -> world.add(entities[i], components[i]);
                    case REMOVE -> world.remove(entities[i], components[i]);
                    default -> setBits(world, entities[i], fields[i], values[i]);
                }
            }
        }
        if (count > 0) {
            world.fillGaps();
        }
    }

    private static void setBits(World world, long entity, Field field, int bits) {
        if (field instanceof FloatField floats) {
            world.set(entity, floats, Float.intBitsToFloat(bits));
        } else {
            world.set(entity, (IntField) field, bits);
        }
    }

    private int latestOf(long entity) {
        int slot = Directory.slot(entity);
        return slot < latest.length ? latest[slot] - 1 : NONE;
    }

    private int pushLinked(byte kind, long entity) {
        int index = push(kind, entity);
        int slot = Directory.slot(entity);
        previous[index] = latestOf(entity);
        if (slot >= latest.length) {
            latest = Arrays.copyOf(latest, Columns.capacityAfter(slot + 1));
        }
        latest[slot] = index + 1;
        return index;
    }

    private int push(byte kind, long entity) {
        if (size == kinds.length) {
            kinds = Arrays.copyOf(kinds, size * 2);
            entities = Arrays.copyOf(entities, size * 2);
            components = Arrays.copyOf(components, size * 2);
            fields = Arrays.copyOf(fields, size * 2);
            values = Arrays.copyOf(values, size * 2);
            previous = Arrays.copyOf(previous, size * 2);
        }
        kinds[size] = kind;
        entities[size] = entity;
        return size++;
    }
}
