package darkstar.core.ballistics;

import darkstar.core.components.Orbit;
import darkstar.danmaku.Body;
import darkstar.ecs.Query;
import darkstar.ecs.World;
import java.util.function.Consumer;

/** The systems that fly one world's shells and orbiting bodies, in the order of a tick. The match and its forecasts both run these. */
public record Ballistics(
        Runnable steerOrbits, Obstacles obstacles, Runnable applyGravity, Runnable flyShells, Runnable moveOrbiting) {
    /** {@code onLanding} is called within a system, so its structural changes wait until all of a tick's shells have landed. */
    public static Ballistics in(World world, Consumer<Landing> onLanding) {
        Obstacles obstacles = Obstacles.allButShips(world);
        return new Ballistics(
                new OrbitSystem(world),
                obstacles,
                new GravitySystem(world),
                new ShellFlightSystem(world, obstacles, onLanding),
                new MotionSystem(world.query(Body.COMPONENT, Orbit.COMPONENT)));
    }

    /** The shells in flight. */
    public static Query shells(World world) {
        return ShellFlightSystem.shells(world);
    }
}
