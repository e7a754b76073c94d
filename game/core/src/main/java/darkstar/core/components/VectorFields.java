package darkstar.core.components;

import darkstar.danmaku.math.Vec3;
import darkstar.ecs.FloatField;
import darkstar.ecs.World;

/** Three fields that hold one vector. */
public record VectorFields(FloatField x, FloatField y, FloatField z) {
    static VectorFields named(String name) {
        return new VectorFields(new FloatField(name + "X"), new FloatField(name + "Y"), new FloatField(name + "Z"));
    }

    public Vec3 get(World world, long entity) {
        return new Vec3(world.get(entity, x), world.get(entity, y), world.get(entity, z));
    }

    public void set(World world, long entity, Vec3 value) {
        set(world, entity, value.x(), value.y(), value.z());
    }

    public void set(World world, long entity, float newX, float newY, float newZ) {
        world.set(entity, x, newX);
        world.set(entity, y, newY);
        world.set(entity, z, newZ);
    }
}
