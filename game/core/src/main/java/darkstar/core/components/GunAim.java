package darkstar.core.components;

import darkstar.core.state.Aim;
import darkstar.ecs.Component;
import darkstar.ecs.FloatField;
import darkstar.ecs.World;

/** Where a ship's gun points, or the aim with which a shell was fired. */
public final class GunAim {
    private static final FloatField YAW = new FloatField("yaw");
    private static final FloatField PITCH = new FloatField("pitch");
    private static final FloatField POWER = new FloatField("power");

    public static final Component COMPONENT = new Component("aimed", YAW, PITCH, POWER);

    private GunAim() {}

    public static Aim get(World world, long entity) {
        return new Aim(world.get(entity, YAW), world.get(entity, PITCH), world.get(entity, POWER));
    }

    public static void set(World world, long entity, Aim aim) {
        world.set(entity, YAW, aim.yaw());
        world.set(entity, PITCH, aim.pitch());
        world.set(entity, POWER, aim.power());
    }
}
