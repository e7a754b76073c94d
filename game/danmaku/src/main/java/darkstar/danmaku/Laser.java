package darkstar.danmaku;

import darkstar.danmaku.math.Trig;
import darkstar.danmaku.math.Vec3;

/**
 * A laser as of one tick.
 *
 * @param drift its origin's move in a tick
 * @param reach its length, up to the first obstacle
 * @param sweep degrees a tick about {@code axis}, once it burns
 * @param warning ticks until it burns; until then it is a harmless line
 * @param look a {@link darkstar.danmaku.pattern.Look}
 */
public record Laser(
        Vec3 origin,
        Vec3 drift,
        Vec3 direction,
        float reach,
        float radius,
        Vec3 axis,
        float sweep,
        int warning,
        int ticksLeft,
        int look,
        int side) {
    /** Where the laser will point some ticks from now. */
    public Vec3 directionAfter(float ticks) {
        return turnedBy(sweep * Math.max(0, ticks - warning));
    }

    /** Where a burning laser pointed some ticks ago. */
    public Vec3 directionBefore(float ticks) {
        return turnedBy(-sweep * ticks);
    }

    private Vec3 turnedBy(float angle) {
        return direction.plus(direction.across(axis), Trig.cos(angle) - 1).plus(axis.cross(direction), Trig.sin(angle));
    }
}
