package darkstar.danmaku;

import darkstar.danmaku.math.Spheres;
import darkstar.danmaku.math.Sweep;
import darkstar.danmaku.math.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Where the bullets and lasers now alive will go, as straight moves of {@link #STRIDE} ticks each. It knows what a
 * player could see: movements, but not programs, and nothing that has yet to be fired. Bullets that curve must be flown ahead, so
 * where there are over 2,048 of them it follows only the nearest few hundred.
 */
public final class Outlook {
    public static final int STRIDE = 5;

    /** The strides that are predicted, which make four seconds. */
    public static final int STRIDES = 48;

    /** Reads one ball's move through one stride. */
    @FunctionalInterface
    public interface MoveVisitor {
        void visit(float x, float y, float z, float dx, float dy, float dz, float radius);
    }

    private final BulletPredictor predictor;
    private final List<Laser> lasers;

    Outlook(BulletTables tables, List<Laser> lasers, Vec3 target) {
        predictor = new BulletPredictor(tables, target);
        this.lasers = lasers;
    }

    /** Visits what moves in a stride. A burning laser is a chain of balls, of which those near a place are visited. */
    public void forEachMove(int stride, Vec3 near, float range, MoveVisitor visitor) {
        predictor.forEachMove(stride, visitor);
        for (Laser laser : lasers) {
            if (!burns(laser, stride)) {
                continue;
            }
            Vec3 origin = laser.origin().plus(laser.drift(), stride * STRIDE);
            Vec3 from = laser.directionAfter(stride * STRIDE);
            Vec3 turn = laser.directionAfter((stride + 1) * STRIDE).minus(from);
            float abreast = near.minus(origin).dot(from);
            float last = Math.min(laser.reach(), abreast + range);
            for (float along = Math.max(0, abreast - range); along <= last; along += Math.max(0.5f, laser.radius())) {
                Vec3 ball = origin.plus(from, along);
                Vec3 move = turn.times(along).plus(laser.drift(), STRIDE);
                visitor.visit(ball.x(), ball.y(), ball.z(), move.x(), move.y(), move.z(), 1.1f * laser.radius());
            }
        }
    }

    /** The bullets and lasers that will hit a ball that holds still, soonest first, leaving out any that an obstacle stops. */
    public List<Threat> threats(Vec3 at, float coreRadius, Spheres obstacles) {
        List<Threat> threats = new ArrayList<>();
        predictor.findThreats(at, coreRadius, threats::add);
        threats.removeIf(threat -> isBlocked(threat.path(), threat.radius(), obstacles));
        lasers.forEach(laser -> findThreat(laser, at, coreRadius, obstacles).ifPresent(threats::add));
        threats.sort(Comparator.comparingDouble(Threat::ticks));
        return threats;
    }

    private static Optional<Threat> findThreat(Laser laser, Vec3 at, float coreRadius, Spheres obstacles) {
        for (int stride = 0; stride < STRIDES; stride++) {
            if (!burns(laser, stride)) {
                continue;
            }
            int tick = stride * STRIDE;
            float along = Math.min(
                    laser.reach(),
                    Math.max(
                            0,
                            at.minus(laser.origin().plus(laser.drift(), tick)).dot(laser.directionAfter(tick))));
            IntFunction<Vec3> part =
                    when -> laser.origin().plus(laser.drift(), when).plus(laser.directionAfter(when), along);
            Vec3 from = part.apply(tick).minus(at);
            Vec3 move = part.apply(tick + STRIDE).minus(part.apply(tick));
            float time = Sweep.impact(
                    from.x(), from.y(), from.z(), move.x(), move.y(), move.z(), laser.radius() + coreRadius);
            if (time != Sweep.MISS && !isBlocked(List.of(laser.origin(), part.apply(tick)), 0, obstacles)) {
                List<Vec3> path = IntStream.rangeClosed(0, stride + 1)
                        .mapToObj(i -> part.apply(i * STRIDE))
                        .toList();
                return Optional.of(new Threat(
                        path.get(0), part.apply(1).minus(path.get(0)), laser.radius(), tick + time * STRIDE, path));
            }
        }
        return Optional.empty();
    }

    private static boolean burns(Laser laser, int stride) {
        return laser.warning() < (stride + 1) * STRIDE && laser.ticksLeft() > stride * STRIDE;
    }

    private static boolean isBlocked(List<Vec3> path, float radius, Spheres obstacles) {
        for (int i = 1; i < path.size(); i++) {
            Vec3 from = path.get(i - 1);
            Vec3 move = path.get(i).minus(from);
            if (obstacles.firstHit(from.x(), from.y(), from.z(), move.x(), move.y(), move.z(), radius) != Sweep.MISS) {
                return true;
            }
        }
        return false;
    }
}
