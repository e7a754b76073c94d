package darkstar.danmaku;

import darkstar.ecs.Table;
import darkstar.ecs.World;

/** Where a field keeps what its patterns fire. */
record BulletTables(Table straight, Table curving, Table lasers) {
    static BulletTables in(World world) {
        return new BulletTables(
                world.table(Body.COMPONENT, Bullet.COMPONENT),
                world.table(Body.COMPONENT, Bullet.COMPONENT, Forces.COMPONENT, AngularVelocity.COMPONENT),
                world.table(Body.COMPONENT, Bullet.COMPONENT, LaserBeam.COMPONENT, AngularVelocity.COMPONENT));
    }

    int count() {
        return straight.size() + curving.size() + lasers.size();
    }
}
