package darkstar.danmaku;

import darkstar.ecs.Table;
import darkstar.ecs.World;

/** Where a field keeps what its patterns fire. */
record Tables(Table straight, Table curving, Table lasers) {
    static Tables in(World world) {
        return new Tables(
                world.table(Body.COMPONENT, Bullet.COMPONENT),
                world.table(Body.COMPONENT, Bullet.COMPONENT, Forces.COMPONENT, Swerve.COMPONENT),
                world.table(Body.COMPONENT, Bullet.COMPONENT, Beam.COMPONENT, Swerve.COMPONENT));
    }

    int count() {
        return straight.size() + curving.size() + lasers.size();
    }
}
