package darkstar.core.star;

import darkstar.core.ballistics.FixedBodyForecaster;
import darkstar.core.components.Attractor;
import darkstar.core.components.Pulsing;
import darkstar.core.components.Solid;
import darkstar.core.rules.Rules;
import darkstar.core.state.Star;
import darkstar.danmaku.Body;
import darkstar.danmaku.math.Vec3;
import darkstar.ecs.Table;
import darkstar.ecs.World;

/** A handle on the star's entity. */
public final class StarEntity {
    public static final int SERIAL = 0;

    private final World world;
    private final long entity;

    public StarEntity(World world, Rules rules, Star star) {
        this.world = world;
        entity = spawn(world, rules, star);
    }

    public static long spawn(World world, Rules rules, Star star) {
        Table table = world.table(Body.COMPONENT, Solid.COMPONENT, Attractor.COMPONENT, Pulsing.COMPONENT);
        long entity = Body.spawn(world, table, SERIAL, Vec3.ZERO, star.radius());
        world.set(entity, Attractor.STRENGTH, Attractor.strength(rules.shell().gravity()));
        world.set(entity, Pulsing.PULSES, star.pulses());
        world.set(entity, Pulsing.QUIET_TURNS, star.quietTurns());
        return entity;
    }

    /** The gravity field of a lone star of this size, for use between turns. */
    public static FixedBodyForecaster gravity(Rules rules, float radius) {
        World world = new World();
        spawn(world, rules, new Star(radius, 0, 0, 0));
        return new FixedBodyForecaster(world);
    }

    public float radius() {
        return world.get(entity, Body.RADIUS);
    }

    /** Whether a shell has set off a pulse in this turn. */
    public boolean isTriggered() {
        return world.get(entity, Pulsing.TRIGGERED) == 1;
    }

    public Star snapshot(float arenaRadius) {
        return new Star(
                radius(), arenaRadius, world.get(entity, Pulsing.PULSES), world.get(entity, Pulsing.QUIET_TURNS));
    }
}
