package darkstar.core.ballistics;

import darkstar.core.state.Aim;
import darkstar.core.state.ShotRecord;
import darkstar.danmaku.math.Spheres;
import darkstar.danmaku.math.Sweep;
import darkstar.danmaku.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Forecasts flights among some attractors, with nothing else in the way. It is immutable and needs no world, so it also
 * serves between turns, and for searches that try thousands of aims.
 */
public final class GravityField {
    /** A shell's size, and the ticks for which it flies. */
    public record Shell(float radius, int lifetime) {}

    private final PackedAttractors attractors = new PackedAttractors();

    public GravityField(List<Attraction> attractions) {
        for (Attraction each : attractions) {
            Vec3 at = each.position();
            attractors.add(
                    at.x(), at.y(), at.z(), each.strength(), each.solid() ? each.radius() : Float.NEGATIVE_INFINITY);
        }
    }

    /** The path of a shot that has ended: a point for the start of each tick, and then its end. */
    public List<Vec3> pathOf(ShotRecord shot) {
        List<Vec3> points = trace(Arc.fired(shot.origin(), shot.aim(), attractors), shot.ticks());
        points.add(shot.end());
        return points;
    }

    /** Where a flying shell was at the start of each tick so far. */
    public List<Vec3> pathOf(FlyingShell shell) {
        Arc arc = new Arc();
        arc.set(shell.start(), shell.firstMove());
        return trace(arc, shell.age());
    }

    /** Whether a shot is ever, at the end of one of its ticks, at a place that passes the test. */
    public boolean visits(Vec3 gun, Aim aim, int ticks, Predicate<Vec3> place) {
        Arc arc = Arc.fired(gun, aim, attractors);
        for (int tick = 0; tick < ticks; tick++) {
            arc.step(attractors);
            if (place.test(arc.position())) {
                return true;
            }
        }
        return false;
    }

    /** How near a shot comes to a point before it first draws away, is spent, or falls into a solid attractor. */
    public float firstPass(Vec3 gun, Aim aim, Shell shell, Vec3 target) {
        Arc arc = Arc.fired(gun, aim, attractors);
        for (int ticksLeft = shell.lifetime(); ; ticksLeft--) {
            float x = arc.x - target.x();
            float y = arc.y - target.y();
            float z = arc.z - target.z();
            float share = Sweep.nearest(x, y, z, arc.vx, arc.vy, arc.vz);
            if (share < 1 || ticksLeft <= 1 || attractors.touch(arc, shell.radius())) {
                return Vec3.length(x + arc.vx * share, y + arc.vy * share, z + arc.vz * share);
            }
            arc.step(attractors);
        }
    }

    /** A shot's velocity as it comes within {@code reach} of a point, unless it is first spent or meets an obstacle. */
    public Optional<Vec3> arrival(Vec3 gun, Aim aim, Shell shell, Vec3 target, float reach, Spheres obstacles) {
        Arc arc = Arc.fired(gun, aim, attractors);
        for (int tick = 0; tick < shell.lifetime(); tick++) {
            if (arc.timeTo(target.x(), target.y(), target.z(), reach) != Sweep.MISS) {
                return Optional.of(arc.velocity());
            }
            if (obstacles.firstHit(arc.x, arc.y, arc.z, arc.vx, arc.vy, arc.vz, shell.radius()) != Sweep.MISS) {
                break;
            }
            arc.step(attractors);
        }
        return Optional.empty();
    }

    private List<Vec3> trace(Arc arc, int ticks) {
        List<Vec3> points = new ArrayList<>();
        for (int tick = 0; tick < ticks; tick++) {
            points.add(arc.position());
            arc.step(attractors);
        }
        return points;
    }
}
