package darkstar.ecs;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongConsumer;

/**
 * The tables that have some components and lack others, in the order in which they were made. A query stays up to
 * date, so make it once and keep it.
 */
public final class Query {
    private final World world;
    private final List<Table> allTables;
    private final Component[] wanted;
    private final List<Component> unwanted;
    private final List<Table> matches = new ArrayList<>();

    /** Tables are never removed, so only those past this count need a look. */
    private int tablesSeen;

    Query(World world, List<Table> allTables, Component[] wanted, List<Component> unwanted) {
        this.world = world;
        this.allTables = allTables;
        this.wanted = wanted;
        this.unwanted = unwanted;
    }

    /** A narrower query, which leaves out entities that have {@code component}. */
    public Query without(Component component) {
        List<Component> more = new ArrayList<>(unwanted);
        more.add(component);
        return new Query(world, allTables, wanted, more);
    }

    /** Visits each matching table that has rows. */
    public void forEachTable(Consumer<Table> action) {
        catchUp();
        for (int i = 0; i < matches.size(); i++) {
            if (matches.get(i).size() > 0) {
                action.accept(matches.get(i));
            }
        }
    }

    /**
     * Visits each matching entity. The action may make structural changes: as in a system, they wait until the visit
     * ends, or until the running system returns.
     */
    public void forEachEntity(LongConsumer action) {
        catchUp();
        boolean outermost = world.beginDeferring();
        try {
            for (int i = 0; i < matches.size(); i++) {
                Table table = matches.get(i);
                for (int row = 0; row < table.size(); row++) {
                    action.accept(table.entity(row));
                }
            }
        } finally {
            if (outermost) {
                world.endDeferring();
            }
        }
    }

    /** The handles of the entities that match now, in a new array. */
    public long[] entities() {
        long[] entities = new long[count()];
        int found = 0;
        for (Table table : matches) {
            for (int row = 0; row < table.size(); row++) {
                entities[found++] = table.entity(row);
            }
        }
        return entities;
    }

    /** How many entities match. */
    public int count() {
        catchUp();
        int count = 0;
        for (int i = 0; i < matches.size(); i++) {
            count += matches.get(i).size();
        }
        return count;
    }

    boolean includes(Table table) {
        catchUp();
        return matches.contains(table);
    }

    World world() {
        return world;
    }

    private void catchUp() {
        while (tablesSeen < allTables.size()) {
            Table table = allTables.get(tablesSeen++);
            if (table.hasAll(wanted) && unwanted.stream().noneMatch(table::has)) {
                matches.add(table);
            }
        }
    }
}
