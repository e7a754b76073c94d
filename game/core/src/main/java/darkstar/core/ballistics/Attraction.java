package darkstar.core.ballistics;

import darkstar.core.components.Attractor;
import darkstar.core.components.Solid;
import darkstar.danmaku.Body;
import darkstar.danmaku.math.Vec3;
import darkstar.ecs.World;

/**
 * One attractor, as a value.
 *
 * @param strength as {@link darkstar.core.components.Attractor#STRENGTH}
 * @param solid whether it stops what touches it
 */
public record Attraction(int serial, Vec3 position, float radius, float strength, boolean solid) {
    public static Attraction of(World world, long attractor) {
        return new Attraction(
                world.get(attractor, Body.SERIAL),
                Body.position(world, attractor),
                world.get(attractor, Body.RADIUS),
                world.get(attractor, Attractor.STRENGTH),
                world.has(attractor, Solid.COMPONENT));
    }
}
