package darkstar.core.state;

import darkstar.core.rules.Rules;
import darkstar.danmaku.math.Trig;
import darkstar.danmaku.math.Vec3;

/**
 * Where a gun points.
 *
 * @param yaw a bearing, from -180 to 180
 * @param power the shell's speed as it leaves, in units a second
 */
public record Aim(float yaw, float pitch, float power) {
    static final float MAX_PITCH = 89;

    /** The nearest legal aim. */
    public static Aim clamped(float yaw, float pitch, float power, Rules.Shell rules) {
        return new Aim(
                Trig.wrap(yaw),
                Math.max(-MAX_PITCH, Math.min(MAX_PITCH, pitch)),
                Math.max(rules.minPower(), Math.min(rules.maxPower(), power)));
    }

    /** The legal aim nearest to a direction, which may have any length. */
    public static Aim along(Vec3 direction, float power, Rules.Shell rules) {
        return clamped(direction.bearing(), direction.elevation(), power, rules);
    }

    public Vec3 direction() {
        return Vec3.towards(yaw, pitch);
    }

    public boolean isLegal(Rules.Shell rules) {
        return Math.abs(yaw) <= 180
                && Math.abs(pitch) <= MAX_PITCH
                && power >= rules.minPower()
                && power <= rules.maxPower();
    }
}
