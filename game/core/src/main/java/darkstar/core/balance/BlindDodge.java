package darkstar.core.balance;

import darkstar.core.match.Command;
import darkstar.core.match.Match;
import darkstar.core.match.ShipStats;
import darkstar.danmaku.Body;
import darkstar.danmaku.math.Vec3;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * A flight made without looking: after a wait, some keys are held for a time and then let go.
 *
 * @param keys -1, 0 or 1 for each of right, up and towards the barrage
 * @param delay ticks before the keys go down
 * @param distance how far the ship flies, if its fuel lasts
 */
record BlindDodge(Vec3 keys, boolean focus, int delay, float distance) implements Function<Match, Command> {
    private static final int BEAT = 10;
    private static final List<Integer> DELAYS = List.of(0, 0, 45, 100);
    private static final float FURTHER_THAN_ANY_TANK = 10_000;

    /** The 26 directions that one, two or three keys give. */
    static final List<Vec3> DIRECTIONS = IntStream.range(0, 27)
            .filter(i -> i != 13)
            .mapToObj(i -> new Vec3(i % 3 - 1, Math.floorDiv(i, 3) % 3 - 1, Math.floorDiv(i, 9) - 1))
            .toList();

    /** The number of ways that {@link #untilEmpty} knows. */
    static final int WAYS = 4;

    /** Each direction, held until the fuel is gone: at once, at once with Focus, soon, or as the first bullets near. */
    static List<BlindDodge> untilEmpty(int way) {
        int delay = DELAYS.get(way);
        return DIRECTIONS.stream()
                .map(keys -> new BlindDodge(keys, way == 1, delay, FURTHER_THAN_ANY_TANK))
                .toList();
    }

    @Override
    public Command apply(Match match) {
        ShipStats ship = match.loadout(match.active());
        float throttle = focus ? ship.focusSpeed() : 1;
        int tick = match.turnTicks();
        int left = delay + Body.ticks(distance / (ship.speed() * throttle)) - tick;
        if (tick < delay || left <= 0 || match.pilot(match.active()).fuel() <= 0) {
            return new Command.Wait(tick < delay ? delay - tick : BEAT);
        }
        return new Command.Fly(thrust(match, keys).times(throttle), Math.min(BEAT, left));
    }

    /** The unit vector that some keys give under fire. */
    static Vec3 thrust(Match match, Vec3 keys) {
        Vec3 axis = match.field().fireAxis().orElseThrow();
        Vec3 right = axis.right();
        return right.times(keys.x())
                .plus(right.cross(axis), keys.y())
                .plus(axis, keys.z())
                .unitOr(Vec3.UP);
    }
}
