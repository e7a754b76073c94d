package darkstar.core.ballistics;

import static java.util.Objects.requireNonNull;

import darkstar.core.components.Falling;
import darkstar.core.state.Aim;
import darkstar.core.state.ShotRecord;
import darkstar.danmaku.Body;
import darkstar.ecs.Query;
import darkstar.ecs.Schedule;
import darkstar.ecs.World;
import java.util.ArrayList;
import org.jspecify.annotations.Nullable;

/** Tries shots in a copy of a world. A forecast is exact, unless something else first breaks a rock or throws a ship. */
public final class Forecaster {
    private final Query[] scenery;
    private final World copy = new World();
    private final Ballistics ballistics;
    private final Schedule tick;
    private @Nullable FlightEnd landing;

    public Forecaster(World world) {
        scenery = PackedFixedBodies.scenery(world);
        ballistics = Ballistics.in(copy, landed -> landing = landed);
        tick = new Schedule(
                copy,
                ballistics.reverseOrbits(),
                ballistics.steerOrbits(),
                ballistics.applyGravity(),
                ballistics.flyShells(),
                ballistics.moveOrbiting());
    }

    /** Call it between ticks. */
    public Forecast forecast(long ship, ShellSpec spec, Aim aim) {
        copy.copyFrom(scenery);
        long shell = spec.spawn(copy, 0, ship, aim);
        ballistics.gatherBodies().run();
        FlightPath path = new FlightPath(new ArrayList<>(), new ArrayList<>());
        while (copy.isAlive(shell)) {
            if (copy.get(shell, Falling.JUMPS) > path.jumps().size()) {
                path.jumps().add(path.points().size() - 1);
            }
            path.points().add(Body.position(copy, shell));
            tick.run();
        }
        ShotRecord shot = requireNonNull(landing).shot();
        path.points().add(shot.end());
        return new Forecast(shot, path);
    }
}
