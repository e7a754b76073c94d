package darkstar.core.state;

import darkstar.core.rules.Rules;
import darkstar.danmaku.math.Trig;
import darkstar.danmaku.math.Vec3;

/**
 * An aim as the HUD gives it.
 *
 * @param right degrees to the right of the star
 * @param up degrees above the level
 */
public record StarRelativeAim(float right, float up, float power) {
    public static StarRelativeAim of(Aim aim, Vec3 gun) {
        return new StarRelativeAim(Trig.wrap(aim.yaw() - gun.times(-1).bearing()), aim.pitch(), aim.power());
    }

    /** The nearest legal aim with these figures, for a gun at some place. */
    public Aim from(Vec3 gun, Rules.Shell rules) {
        return Aim.clamped(gun.times(-1).bearing() + right, up, power, rules);
    }

    /** The same on the other side of the star. */
    public StarRelativeAim mirrored() {
        return new StarRelativeAim(-right, up, power);
    }
}
