package darkstar.danmaku;

import darkstar.danmaku.math.Vec3;
import darkstar.ecs.Component;
import darkstar.ecs.FloatField;
import darkstar.ecs.IntField;
import darkstar.ecs.Table;
import darkstar.ecs.World;

/** The component that bullets share with whatever else flies: a numbered ball in motion. */
public final class Body {
    public static final int TICKS_PER_SECOND = 60;

    public static final FloatField X = new FloatField("x");
    public static final FloatField Y = new FloatField("y");
    public static final FloatField Z = new FloatField("z");

    /** Velocity is in units a tick. */
    public static final FloatField VX = new FloatField("vx");

    public static final FloatField VY = new FloatField("vy");
    public static final FloatField VZ = new FloatField("vz");
    public static final FloatField RADIUS = new FloatField("radius");

    /** The body's place in the order of spawning. Ties are settled by this, never by row. */
    public static final IntField SERIAL = new IntField("serial");

    public static final Component COMPONENT = new Component("body", X, Y, Z, VX, VY, VZ, RADIUS, SERIAL);

    private Body() {}

    public static int ticks(float seconds) {
        return Math.round(seconds * TICKS_PER_SECOND);
    }

    /** Spawns a body at rest. */
    public static long spawn(World world, Table table, int serial, Vec3 position, float radius) {
        long entity = world.spawn(table);
        world.set(entity, SERIAL, serial);
        world.set(entity, RADIUS, radius);
        place(world, entity, position);
        return entity;
    }

    public static Vec3 position(World world, long entity) {
        return new Vec3(world.get(entity, X), world.get(entity, Y), world.get(entity, Z));
    }

    public static Vec3 velocity(World world, long entity) {
        return new Vec3(world.get(entity, VX), world.get(entity, VY), world.get(entity, VZ));
    }

    public static void place(World world, long entity, Vec3 position) {
        world.set(entity, X, position.x());
        world.set(entity, Y, position.y());
        world.set(entity, Z, position.z());
    }

    public static void setVelocity(World world, long entity, float vx, float vy, float vz) {
        world.set(entity, VX, vx);
        world.set(entity, VY, vy);
        world.set(entity, VZ, vz);
    }

    /** Moves every body of a table by one tick. */
    public static void advance(Table table) {
        VectorField.POSITION.add(table, VectorField.VELOCITY, 0, table.size());
    }
}
