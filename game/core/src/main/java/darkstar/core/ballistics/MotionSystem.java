package darkstar.core.ballistics;

import darkstar.core.components.PerTableSystem;
import darkstar.danmaku.Body;
import darkstar.ecs.Query;
import darkstar.ecs.Table;

/** Moves each body of a query by its velocity. */
public final class MotionSystem extends PerTableSystem {
    public MotionSystem(Query bodies) {
        super(bodies);
    }

    @Override
    protected void update(Table table) {
        Body.advance(table);
    }
}
