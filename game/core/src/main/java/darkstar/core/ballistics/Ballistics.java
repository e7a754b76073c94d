package darkstar.core.ballistics;

import darkstar.core.components.Falling;
import darkstar.core.components.Orbit;
import darkstar.danmaku.Body;
import darkstar.ecs.Query;
import darkstar.ecs.World;

/**
 * The systems that fly one world's shells and orbiting bodies. The match and its forecasts both run these, in this order.
 *
 * @param reverseOrbits turns back rocks that have drifted up to a planet
 * @param steerOrbits gives each rock its move
 * @param gatherBodies packs the fixed bodies for the next three, if a shell is flying
 */
public record Ballistics(
        Runnable reverseOrbits,
        Runnable steerOrbits,
        Runnable gatherBodies,
        Runnable applyGravity,
        Runnable measureTricks,
        Runnable flyShells,
        Runnable moveOrbiting) {
    public static Ballistics in(World world, FlightListener listener) {
        PackedFixedBodies bodies = new PackedFixedBodies(world);
        Query falling = world.query(Falling.COMPONENT);
        return new Ballistics(
                new RockReboundSystem(world),
                new OrbitSystem(world),
                () -> {
                    if (falling.count() > 0) {
                        bodies.run();
                    }
                },
                new GravitySystem(world, bodies),
                new TrickMeasureSystem(world, bodies),
                new ShellFlightSystem(world, bodies, listener),
                new MotionSystem(world.query(Body.COMPONENT, Orbit.COMPONENT)));
    }

    /** The shells in flight. */
    public static Query shells(World world) {
        return ShellFlightSystem.shells(world);
    }
}
