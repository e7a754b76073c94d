package darkstar.ecs;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * The tables that have some components and lack others, in the order in which they were made. A query stays up to
 * date, so make it once and keep it.
 */
public final class Query {
    private final List<Table> allTables;
    private final Component[] wanted;
    private final List<Component> unwanted;
    private final List<Table> matches = new ArrayList<>();

    /** Tables are never removed, so only those past this count need a look. */
    private int tablesSeen;

    Query(List<Table> allTables, Component[] wanted, List<Component> unwanted) {
        this.allTables = allTables;
        this.wanted = wanted;
        this.unwanted = unwanted;
    }

    /** A narrower query, which leaves out entities that have {@code component}. */
    public Query without(Component component) {
        return new Query(
                allTables,
                wanted,
                Stream.concat(unwanted.stream(), Stream.of(component)).toList());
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

    /** How many entities match. */
    public int count() {
        catchUp();
        int count = 0;
        for (int i = 0; i < matches.size(); i++) {
            count += matches.get(i).size();
        }
        return count;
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
