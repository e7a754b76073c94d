package darkstar.core.components;

import darkstar.ecs.Query;
import darkstar.ecs.Table;
import java.util.function.Consumer;

/** A system that does its one job as a loop over the columns of each table of a query. Running it allocates nothing. */
public abstract class PerTableSystem implements Runnable {
    private final Query query;
    private final Consumer<Table> update = this::update;

    protected PerTableSystem(Query query) {
        this.query = query;
    }

    @Override
    public void run() {
        query.forEachTable(update);
    }

    protected abstract void update(Table table);
}
