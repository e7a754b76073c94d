package darkstar.ecs;

import java.util.Arrays;

/** Structural changes that wait for the running system to return, in the order in which it asked for them. */
final class ChangeQueue {
    private enum Kind {
        DESTROY,
        ADD,
        REMOVE
    }

    private Kind[] kinds = new Kind[16];
    private long[] entities = new long[16];
    private Component[] components = new Component[16];
    private int size;

    void destroy(long entity) {
        push(Kind.DESTROY, entity);
    }

    void add(long entity, Component component) {
        int index = push(Kind.ADD, entity);
        components[index] = component;
    }

    void remove(long entity, Component component) {
        int index = push(Kind.REMOVE, entity);
        components[index] = component;
    }

    /** Empties the queue into {@code world}. A change to an entity that an earlier one destroyed is dropped. */
    void applyTo(World world) {
        int count = size;
        size = 0;
        for (int i = 0; i < count; i++) {
            if (world.isAlive(entities[i])) {
                if (kinds[i] != Kind.DESTROY) {
                    world.fillGaps();
                }
                switch (kinds[i]) {
                    case DESTROY -> world.evict(entities[i]);
                    case ADD -> world.add(entities[i], components[i]);
                    case REMOVE -> world.remove(entities[i], components[i]);
                }
            }
        }
        if (count > 0) {
            world.fillGaps();
        }
    }

    private int push(Kind kind, long entity) {
        if (size == kinds.length) {
            kinds = Arrays.copyOf(kinds, size * 2);
            entities = Arrays.copyOf(entities, size * 2);
            components = Arrays.copyOf(components, size * 2);
        }
        kinds[size] = kind;
        entities[size] = entity;
        return size++;
    }
}
