package darkstar.core.state;

import darkstar.core.content.AbsentInOlderSaves;
import darkstar.danmaku.math.Sweep;
import darkstar.danmaku.math.Trig;
import darkstar.danmaku.math.Vec3;
import java.util.List;

/**
 * An armed carrier, whose barrage opens in its victim's turn.
 *
 * @param direction the unit vector from the victim towards it
 * @param quarterTurns how far the barrage is turned about that line, from 0 to 3
 */
public record ArmedCarrier(
        String barrage, Vec3 direction, @AbsentInOlderSaves int quarterTurns) {
    private static final int SWING_STEP = 5;

    /** One whose barrage opens upright. */
    public ArmedCarrier(String barrage, Vec3 direction) {
        this(barrage, direction, 0);
    }

    /** The carrier's position: {@code range} from the victim, swung aside if that would be behind the star or a body. */
    public Vec3 place(Vec3 victim, float range, float starRadius, List<CelestialBody> bodies) {
        Vec3 outwards = victim.unitOr(Vec3.UP);
        Vec3 aside = outwards.across(direction).unitOr(direction.right());
        for (int degrees = 0; degrees < 180; degrees += SWING_STEP) {
            Vec3 place = victim.plus(direction, range * Trig.cos(degrees)).plus(aside, range * Trig.sin(degrees));
            Vec3 path = place.minus(victim);
            if (misses(victim, path, starRadius)
                    && bodies.stream()
                            .filter(CelestialBody::isSolid)
                            .allMatch(body -> misses(victim.minus(body.position()), path, body.radius()))) {
                return place;
            }
        }
        return victim.plus(outwards, range);
    }

    private static boolean misses(Vec3 fromCentre, Vec3 path, float radius) {
        return Sweep.impact(fromCentre.x(), fromCentre.y(), fromCentre.z(), path.x(), path.y(), path.z(), radius + 1)
                == Sweep.MISS;
    }
}
