package darkstar.danmaku;

import darkstar.danmaku.math.Vec3;
import darkstar.ecs.Table;
import darkstar.ecs.World;

/**
 * Some bullets as parallel arrays, for reading many at once. The arrays may be the field's own storage, so never write to
 * them. They may be longer than {@link #size()}, and hold until the next tick. Units are those of a {@link BulletVisitor}.
 */
public final class BulletColumns {
    private final Table table;

    BulletColumns(Table table) {
        this.table = table;
    }

    static BulletColumns copyOf(Swarm swarm) {
        World world = new World();
        Table table = world.table(Body.COMPONENT, Bullet.COMPONENT);
        swarm.forEach((x, y, z, vx, vy, vz, radius, look, side, ticksLeft) -> {
            long bullet = Body.spawn(world, table, 0, new Vec3(x, y, z), radius);
            Body.setVelocity(world, bullet, vx, vy, vz);
            world.set(bullet, Bullet.LOOK, look);
            world.set(bullet, Bullet.TICKS_LEFT, ticksLeft);
        });
        return new BulletColumns(table);
    }

    public int size() {
        return table.size();
    }

    public float[] x() {
        return table.floats(Body.X);
    }

    public float[] y() {
        return table.floats(Body.Y);
    }

    public float[] z() {
        return table.floats(Body.Z);
    }

    public float[] vx() {
        return table.floats(Body.VX);
    }

    public float[] vy() {
        return table.floats(Body.VY);
    }

    public float[] vz() {
        return table.floats(Body.VZ);
    }

    public float[] radius() {
        return table.floats(Body.RADIUS);
    }

    public int[] look() {
        return table.ints(Bullet.LOOK);
    }

    public int[] ticksLeft() {
        return table.ints(Bullet.TICKS_LEFT);
    }
}
