package darkstar.core.ballistics;

import static java.util.Objects.requireNonNull;

import darkstar.core.components.Attractor;
import darkstar.core.components.Solid;
import darkstar.core.state.Aim;
import darkstar.core.state.ShotRecord;
import darkstar.danmaku.Body;
import darkstar.danmaku.math.Vec3;
import darkstar.ecs.Query;
import darkstar.ecs.Schedule;
import darkstar.ecs.World;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tries shots in a copy of a world. A forecast is exact, unless something else first breaks a rock or throws a ship. */
public final class Forecaster {
    /** All that can change a flight. */
    private final Query[] scenery;

    private final World copy = new World();
    private final Schedule tick;
    private @Nullable Landing landing;

    public Forecaster(World world) {
        scenery = new Query[] {world.query(Solid.COMPONENT), world.query(Attractor.COMPONENT)};
        Ballistics ballistics = Ballistics.in(copy, landed -> landing = landed);
        tick = new Schedule(
                copy,
                ballistics.steerOrbits(),
                ballistics.obstacles(),
                ballistics.applyGravity(),
                ballistics.flyShells(),
                ballistics.moveOrbiting());
    }

    /** Call it between ticks. */
    public Forecast forecast(long ship, ShellSpec spec, Aim aim) {
        copy.copyFrom(scenery);
        long shell = spec.spawn(copy, 0, ship, aim);
        List<Vec3> path = new ArrayList<>();
        while (copy.isAlive(shell)) {
            path.add(Body.position(copy, shell));
            tick.run();
        }
        ShotRecord shot = requireNonNull(landing).shot();
        path.add(shot.end());
        return new Forecast(shot, path);
    }
}
