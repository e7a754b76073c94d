package darkstar.core.state;

import darkstar.danmaku.math.Sweep;
import darkstar.danmaku.math.Trig;
import darkstar.danmaku.math.Vec3;

/**
 * An armed carrier, whose barrage opens in its victim's turn.
 *
 * @param direction the unit vector from the victim towards it
 */
public record ArmedCarrier(String barrage, Vec3 direction) {
    private static final int SWING_STEP = 5;

    /** The carrier's position: {@code range} from the victim, swung aside if that would be inside the star. */
    public Vec3 place(Vec3 victim, float range, float starRadius) {
        Vec3 outwards = victim.unitOr(Vec3.UP);
        Vec3 aside = outwards.across(direction).unitOr(direction.right());
        for (int degrees = 0; degrees < 180; degrees += SWING_STEP) {
            Vec3 place = victim.plus(direction, range * Trig.cos(degrees)).plus(aside, range * Trig.sin(degrees));
            Vec3 path = place.minus(victim);
            if (Sweep.impact(victim.x(), victim.y(), victim.z(), path.x(), path.y(), path.z(), starRadius + 1)
                    == Sweep.MISS) {
                return place;
            }
        }
        return victim.plus(outwards, range);
    }
}
