package darkstar.core.components;

import darkstar.ecs.Query;
import darkstar.ecs.World;
import java.util.function.LongConsumer;

/** A system that does its one job for each entity of a query. Running it allocates nothing. */
public abstract class PerEntitySystem implements Runnable {
    protected final World world;

    private final Query query;
    private final LongConsumer update = this::update;

    protected PerEntitySystem(World world, Query query) {
        this.world = world;
        this.query = query;
    }

    @Override
    public void run() {
        query.forEachEntity(update);
    }

    protected abstract void update(long entity);
}
