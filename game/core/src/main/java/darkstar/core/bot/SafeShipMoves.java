package darkstar.core.bot;

import darkstar.core.match.Command;
import darkstar.danmaku.Body;
import darkstar.danmaku.math.Sweep;
import darkstar.danmaku.math.Vec3;
import java.util.Optional;

/** Straight flights that a bot can make unhurt. */
final class SafeShipMoves {
    /** The clearance left round a rock, which drifts during the flight. */
    private static final float ROCK_CLEARANCE = 1.5f;

    private SafeShipMoves() {}

    /** A flight to within {@code standOff} of a place, if there is enough fuel and the way is clear. */
    static Optional<Command> towards(DecisionContext now, Vec3 place, float standOff) {
        Vec3 from = now.self.position();
        Vec3 heading = place.minus(from).unitOr(Vec3.UP);
        float distance = place.distance(from) - standOff;
        Vec3 end = from.plus(heading, distance);
        float radius = now.rules.ship().radius();
        boolean clear = distance > 0
                && distance <= now.range()
                && end.length() < now.star.arenaRadius()
                && clearsBodies(now, end, radius + 1)
                && clears(from, end, now.rival.position(), 2 * radius + 1)
                && now.obstacles.stream()
                        .allMatch(rock -> clears(from, end, rock.position(), rock.radius() + radius + ROCK_CLEARANCE));
        return clear
                ? Optional.of(new Command.Fly(heading, 1 + Body.ticks(distance / now.loadout.speed())))
                : Optional.empty();
    }

    /** Whether the way is clear of the star and every body. A wormhole counts, since a bot plans no flight through one. */
    static boolean clearsBodies(DecisionContext now, Vec3 end, float margin) {
        Vec3 from = now.self.position();
        return clears(from, end, Vec3.ZERO, now.star.radius() + margin)
                && now.bodies.stream().allMatch(body -> clears(from, end, body.position(), body.radius() + margin));
    }

    /** Flying away from a thing is always clear of it, however near it is. */
    static boolean clears(Vec3 from, Vec3 to, Vec3 centre, float radius) {
        Vec3 start = from.minus(centre);
        Vec3 path = to.minus(from);
        return start.dot(path) >= 0
                || Sweep.impact(start.x(), start.y(), start.z(), path.x(), path.y(), path.z(), radius) == Sweep.MISS;
    }
}
