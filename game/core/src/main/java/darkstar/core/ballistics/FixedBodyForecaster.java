package darkstar.core.ballistics;

import darkstar.core.rules.Rules;
import darkstar.core.state.Aim;
import darkstar.core.state.ShotRecord;
import darkstar.danmaku.Body;
import darkstar.danmaku.math.Spheres;
import darkstar.danmaku.math.Sweep;
import darkstar.danmaku.math.Vec3;
import darkstar.ecs.World;
import java.util.ArrayList;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Forecasts flights among a world's fixed bodies, with no ship or rock in the way. It is immutable and keeps no tie to the
 * world, so it serves searches that try thousands of aims.
 */
public final class FixedBodyForecaster {
    /** A shell that has come this near a target, and is drawing away, has made its pass. */
    private static final float NEAR_PASS = 30;

    /** A shell's size, and the ticks for which it flies. */
    public record Shell(float radius, int lifetime) {
        public static Shell of(Rules.Shell rules, float radius) {
            return new Shell(radius, Body.ticks(rules.seconds()));
        }
    }

    private final PackedFixedBodies bodies;

    public FixedBodyForecaster(World world) {
        bodies = new PackedFixedBodies(world);
        bodies.run();
    }

    /** The path of a shot that has ended. */
    public FlightPath pathOf(ShotRecord shot, float radius) {
        FlightPath path = pathOf(shot.origin(), shot.aim(), radius, shot.ticks());
        path.points().add(shot.end());
        return path;
    }

    /** Where a flying shell was at the start of each tick so far. */
    public FlightPath pathOf(FlyingShell shell) {
        Arc arc = new Arc(bodies);
        arc.set(shell.start(), shell.firstMove(), shell.radius());
        return trace(arc, shell.age(), !shell.weightless());
    }

    /** Where a shot would be at the start of each of some ticks, or of fewer if a body stops it. */
    public FlightPath pathOf(Vec3 gun, Aim aim, float radius, int ticks) {
        return trace(Arc.fired(bodies, gun, aim, radius), ticks, true);
    }

    /** Whether a shot that nothing stops is ever, at the end of one of its ticks, at a place that passes the test. */
    public boolean visits(Vec3 gun, Aim aim, int ticks, Predicate<Vec3> place) {
        Arc arc = Arc.fired(bodies, gun, aim, 0);
        for (int tick = 0; tick < ticks; tick++) {
            float time = arc.timeToBody();
            arc.move(time != Sweep.MISS && arc.isStopped() ? Sweep.MISS : time);
            arc.pull(1);
            if (place.test(arc.position())) {
                return true;
            }
        }
        return false;
    }

    /** How near a shot comes to a point before it first draws away, is spent, or falls in. It is for a lone star's field. */
    public float firstPass(Vec3 gun, Aim aim, Shell shell, Vec3 target) {
        Arc arc = Arc.fired(bodies, gun, aim, shell.radius());
        for (int ticksLeft = shell.lifetime(); ; ticksLeft--) {
            float x = arc.x - target.x();
            float y = arc.y - target.y();
            float z = arc.z - target.z();
            float share = Sweep.nearest(x, y, z, arc.vx, arc.vy, arc.vz);
            if (share < 1 || ticksLeft <= 1 || arc.isInsideBody()) {
                return Vec3.length(x + arc.vx * share, y + arc.vy * share, z + arc.vz * share);
            }
            arc.move(Sweep.MISS);
            arc.pull(1);
        }
    }

    /**
     * The nearest that a shot comes to a target, by any route. The flight is given up after a near pass, or once it is leaving
     * a sphere of radius {@code bounds} round the star. A {@code stride} of several ticks a move is that many times quicker,
     * and no longer exact.
     */
    public NearestPass nearestPass(Vec3 gun, Aim aim, Shell shell, Vec3 target, float bounds, int stride) {
        Arc arc = Arc.fired(bodies, gun, aim, shell.radius(), stride);
        Arc nearest = new Arc(bodies);
        float least = Float.MAX_VALUE;
        int nearestTick = 0;
        int tick = 0;
        for (; tick < shell.lifetime(); tick += stride) {
            float time = arc.timeToBody();
            float x = arc.x - target.x();
            float y = arc.y - target.y();
            float z = arc.z - target.z();
            float closing = -(x * arc.vx + y * arc.vy + z * arc.vz);
            float speedSquared = arc.vx * arc.vx + arc.vy * arc.vy + arc.vz * arc.vz;
            boolean last = time != Sweep.MISS || tick >= shell.lifetime() - stride;
            // While it is still closing at the end of this move, the next move will come nearer.
            if (closing < speedSquared || last) {
                float share = closing <= 0 ? 0 : Math.min(Math.min(1, time), closing / speedSquared);
                x += arc.vx * share;
                y += arc.vy * share;
                z += arc.vz * share;
                if (x * x + y * y + z * z < least) {
                    least = x * x + y * y + z * z;
                    nearest.set(new Vec3(x, y, z), arc.velocity(), 0);
                    nearest.bounces = arc.bounces;
                    nearest.jumps = arc.jumps;
                    nearestTick = tick;
                }
                boolean passed = !last && nearestTick > 0 && least < NEAR_PASS * NEAR_PASS;
                if (passed || (time != Sweep.MISS && arc.isStopped()) || isLeaving(arc, bounds)) {
                    break;
                }
            }
            arc.move(time);
            arc.pull(1);
        }
        return new NearestPass(
                nearest.position(),
                nearest.velocity().times(1f / stride),
                nearestTick,
                nearest.bounces,
                nearest.jumps,
                (tick + 1) * bodies.size);
    }

    /** A shot's velocity as it comes within {@code reach} of a point, unless it is first spent or meets an obstacle. */
    public Optional<Vec3> arrival(Vec3 gun, Aim aim, Shell shell, Vec3 target, float reach, Spheres obstacles) {
        Arc arc = Arc.fired(bodies, gun, aim, shell.radius());
        for (int tick = 0; tick < shell.lifetime(); tick++) {
            if (arc.timeTo(target.x(), target.y(), target.z(), reach) != Sweep.MISS) {
                return Optional.of(arc.velocity());
            }
            if (obstacles.firstHit(arc.x, arc.y, arc.z, arc.vx, arc.vy, arc.vz, shell.radius()) != Sweep.MISS) {
                break;
            }
            // The caller has seen this aim arrive, so a body that it only grazes between two ticks is let pass.
            float time = arc.timeToBody();
            arc.move(time != Sweep.MISS && arc.isStopped() ? Sweep.MISS : time);
            arc.pull(1);
        }
        return Optional.empty();
    }

    private static boolean isLeaving(Arc arc, float bounds) {
        return arc.x * arc.x + arc.y * arc.y + arc.z * arc.z > bounds * bounds
                && arc.x * arc.vx + arc.y * arc.vy + arc.z * arc.vz > 0;
    }

    private static FlightPath trace(Arc arc, int ticks, boolean falls) {
        FlightPath path = new FlightPath(new ArrayList<>(), new ArrayList<>());
        for (int tick = 0; tick < ticks; tick++) {
            path.points().add(arc.position());
            float time = arc.timeToBody();
            if (time != Sweep.MISS && arc.isStopped()) {
                break;
            }
            arc.move(time);
            if (falls) {
                arc.pull(1);
            }
            if (arc.jumps > path.jumps().size()) {
                path.jumps().add(tick);
            }
        }
        return path;
    }
}
