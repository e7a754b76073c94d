package darkstar.ecs;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/** Owns entities and the tables that hold them. */
public final class World {
    private static final long NOBODY = 0;

    private final Directory directory = new Directory();
    private final List<Table> tables = new ArrayList<>();
    private final ChangeQueue changes = new ChangeQueue();
    private boolean deferring;
    private boolean hasSpawnedRows;

    /** The entity last read or written, and where it is, since the next call is mostly for the same. Any move forgets it. */
    private long found = NOBODY;

    private Table foundTable = new Table(0, List.of(), directory);
    private Columns foundRows = foundTable.rows;
    private int foundRow;

    /** The table for exactly these components, in any order. It is made on first use. */
    public Table table(Component... components) {
        List<Component> distinct = Stream.of(components).distinct().toList();
        for (Table table : tables) {
            if (table.componentCount() == distinct.size() && table.hasAll(components)) {
                return table;
            }
        }
        if (tables.size() == Directory.MAX_TABLES) {
            throw new IllegalStateException("A world holds at most " + Directory.MAX_TABLES + " sets of components");
        }
        Table table = new Table(tables.size(), distinct, directory);
        tables.add(table);
        return table;
    }

    /** The entities that have at least these components. */
    public Query query(Component... components) {
        return new Query(this, tables, components.clone(), List.of());
    }

    /**
     * Makes an entity whose fields are all zero. Within a system its fields can be set at once, but it joins its table
     * only when the system returns.
     */
    public long spawn(Table table) {
        if (!table.belongsTo(directory)) {
            throw new IllegalArgumentException("The table " + table + " belongs to another world");
        }
        long entity = directory.claim();
        int slot = Directory.slot(entity);
        hasSpawnedRows |= deferring;
        // A waiting row is numbered as it will be once it joins the table, so joining moves no directory entry.
        int row = deferring ? table.size() + table.spawned.appendUntouched(slot) : table.rows.append(slot);
        directory.occupy(entity, table.id, row);
        return focus(entity, table, row);
    }

    /** Spawns a copy of some rows of a table, which may be another world's, and returns their table here. Not for a system. */
    public Table copy(Table source, IntPredicate rows) {
        if (deferring) {
            throw new IllegalStateException("A system cannot copy a table");
        }
        Table table = table(source.components().toArray(Component[]::new));
        for (int row = 0, count = source.size(); row < count; row++) {
            if (rows.test(row)) {
                spawn(table);
                source.copyRow(row, table, table.size() - 1);
            }
        }
        return table;
    }

    /**
     * Replaces all of this world's entities with a copy of those that match any of another world's queries, as for a
     * forecast. They keep their handles and their order of rows. A query with no components matches the whole world. Copying
     * again reuses the storage, and this world's tables and queries stay good. Neither world may be running a system.
     */
    public void copyFrom(Query... entities) {
        World source = entities.length == 0 ? this : entities[0].world();
        for (Query query : entities) {
            source = query.world().equals(source) ? source : this;
        }
        if (source.equals(this)) {
            throw new IllegalArgumentException("Give at least one query, and all of one other world");
        }
        if (deferring || source.deferring) {
            throw new IllegalStateException("A world cannot be copied from or to while it runs a system");
        }
        found = NOBODY;
        directory.copyFrom(source.directory);
        for (int i = 0; i < tables.size(); i++) {
            tables.get(i).rows.resize(0);
        }
        for (int i = 0; i < source.tables.size(); i++) {
            Table original = source.tables.get(i);
            boolean wanted = false;
            for (Query query : entities) {
                wanted |= query.includes(original);
            }
            if (wanted) {
                twinOf(original).copyRowsFrom(original);
            } else {
                for (int row = 0; row < original.size(); row++) {
                    directory.release(original.rows.slots[row]);
                }
            }
        }
    }

    /** Ends an entity. Ending it again does nothing. */
    public void destroy(long entity) {
        if (deferring) {
            changes.destroy(entity);
        } else if (isAlive(entity)) {
            evict(entity).rows.fillGaps();
        }
    }

    /**
     * Gives an entity a component, with its fields at zero, unless it has it. Within a system the fields can be set and
     * read at once, but the entity moves to its new table only when the system returns.
     */
    public void add(long entity, Component component) {
        Table table = tableOf(entity);
        if (deferring) {
            changes.add(entity, component);
        } else if (!table.has(component)) {
            move(entity, neighbour(table, component));
        }
    }

    /** Takes a component from an entity, if it has it. */
    public void remove(long entity, Component component) {
        Table table = tableOf(entity);
        if (deferring) {
            changes.remove(entity, component);
        } else if (table.has(component)) {
            move(entity, neighbour(table, component));
        }
    }

    /** How many entities are in tables, which leaves out any that the running system has spawned. */
    public int entityCount() {
        int count = 0;
        for (int i = 0; i < tables.size(); i++) {
            count += tables.get(i).size();
        }
        return count;
    }

    public boolean isAlive(long entity) {
        return directory.isAlive(entity);
    }

    public boolean has(long entity, Component component) {
        return tableOf(entity).has(component);
    }

    public float get(long entity, FloatField field) {
        find(entity);
        return isQueued(entity, field)
                ? Float.intBitsToFloat(changes.valueOf(entity, field))
                : foundRows.floats[foundTable.column(field)][foundRow];
    }

    public int get(long entity, IntField field) {
        find(entity);
        return isQueued(entity, field)
                ? changes.valueOf(entity, field)
                : foundRows.ints[foundTable.column(field)][foundRow];
    }

    /** The handle that a field holds. That entity may have ended since. */
    public long get(long entity, EntityField field) {
        return EntityField.join(get(entity, field.low), get(entity, field.high));
    }

    public void set(long entity, FloatField field, float value) {
        find(entity);
        if (isQueued(entity, field)) {
            changes.set(entity, field, Float.floatToRawIntBits(value));
        } else {
            foundRows.floats[foundTable.column(field)][foundRow] = value;
        }
    }

    public void set(long entity, IntField field, int value) {
        find(entity);
        if (isQueued(entity, field)) {
            changes.set(entity, field, value);
        } else {
            foundRows.ints[foundTable.column(field)][foundRow] = value;
        }
    }

    public void set(long entity, EntityField field, long other) {
        set(entity, field.low, (int) other);
        set(entity, field.high, (int) (other >>> Integer.SIZE));
    }

    /** Ends an entity that is alive, and returns its table, which is left with a gap to fill. */
    Table evict(long entity) {
        int slot = Directory.slot(entity);
        Table table = tables.get(directory.table(slot));
        vacate(table, directory.row(slot));
        directory.release(slot);
        return table;
    }

    void fillGaps() {
        for (int i = 0; i < tables.size(); i++) {
            tables.get(i).rows.fillGaps();
        }
    }

    void runDeferred(Runnable system) {
        if (!beginDeferring()) {
            throw new IllegalStateException("A system cannot run a schedule of its own world");
        }
        try {
            system.run();
        } finally {
            endDeferring();
        }
    }

    /** Returns false if structural changes were already being deferred. */
    boolean beginDeferring() {
        boolean began = !deferring;
        deferring = true;
        return began;
    }

    void endDeferring() {
        deferring = false;
        if (hasSpawnedRows) {
            hasSpawnedRows = false;
            found = NOBODY;
            for (int i = 0; i < tables.size(); i++) {
                Table table = tables.get(i);
                if (table.spawned.size > 0) {
                    table.rows.takeAll(table.spawned);
                }
            }
        }
        changes.applyTo(this);
    }

    /** Whether a field of the entity just found belongs to a component that the running system has added. */
    private boolean isQueued(long entity, Field field) {
        return changes.hasAdditions() && changes.willGain(entity, field, foundTable.hasField(field));
    }

    /** This world's table with the same components as another world's. Finding one allocates nothing. */
    private Table twinOf(Table other) {
        for (int i = 0; i < tables.size(); i++) {
            if (tables.get(i).componentCount() == other.componentCount() && other.isWithin(tables.get(i))) {
                return tables.get(i);
            }
        }
        return table(other.components().toArray(Component[]::new));
    }

    private void find(long entity) {
        if (entity != found || entity == NOBODY) {
            focus(entity, tableOf(entity), rowOf(entity));
        }
    }

    private long focus(long entity, Table table, int row) {
        boolean joined = row < table.size();
        found = entity;
        Columns rows = joined ? table.rows : table.spawned;
        // Storing a reference costs the collector's barrier, and most calls are for the table of the last.
        if (!rows.equals(foundRows)) {
            foundTable = table;
            foundRows = rows;
        }
        foundRow = joined ? row : row - table.size();
        return entity;
    }

    private Table tableOf(long entity) {
        if (!isAlive(entity)) {
            throw new IllegalArgumentException("Entity " + Long.toHexString(entity) + " is not alive");
        }
        return tables.get(directory.table(Directory.slot(entity)));
    }

    private int rowOf(long entity) {
        return directory.row(Directory.slot(entity));
    }

    /** The table that differs from {@code from} by {@code component} alone. Finding one allocates nothing. */
    private Table neighbour(Table from, Component component) {
        boolean adding = !from.has(component);
        for (int i = 0; i < tables.size(); i++) {
            Table smaller = adding ? from : tables.get(i);
            Table larger = adding ? tables.get(i) : from;
            if (larger.componentCount() == smaller.componentCount() + 1
                    && larger.has(component)
                    && !smaller.has(component)
                    && smaller.isWithin(larger)) {
                return tables.get(i);
            }
        }
        List<Component> components = new ArrayList<>(from.components());
        if (adding) {
            components.add(component);
        } else {
            components.remove(component);
        }
        return table(components.toArray(Component[]::new));
    }

    private void move(long entity, Table target) {
        Table source = tableOf(entity);
        int slot = Directory.slot(entity);
        int row = rowOf(entity);
        int targetRow = target.rows.append(slot);
        source.copyRow(row, target, targetRow);
        vacate(source, row);
        source.rows.fillGaps();
        directory.place(slot, target.id, targetRow);
    }

    private void vacate(Table table, int row) {
        found = NOBODY;
        directory.place(table.rows.swapRemove(row), table.id, row);
    }
}
