package darkstar.core.match;

import darkstar.core.rules.Rules;
import darkstar.core.state.Aim;
import darkstar.danmaku.Body;
import darkstar.danmaku.math.Trig;
import darkstar.danmaku.math.Vec3;
import java.util.function.Predicate;

/** Turns an aim that the game hands a pilot away from the star, so that a careless first shot does not fall in. */
final class SafeAim {
    private static final float STEP_DEGREES = 2;

    private SafeAim() {}

    /** The first aim, turning outwards, whose whole arc keeps out of {@code noGo}. If none does, the aim as it was. */
    static Aim from(Aim aim, Vec3 gun, Rules.Shell rules, Predicate<Vec3> noGo) {
        float offStar = Trig.wrap(aim.yaw() - gun.times(-1).bearing());
        for (int step = 0; Math.abs(offStar) + step * STEP_DEGREES < 150; step++) {
            Aim turned = Aim.clamped(
                    aim.yaw() + Math.copySign(step * STEP_DEGREES, offStar), aim.pitch(), aim.power(), rules);
            if (keepsOut(new Arc(rules, gun, turned), Body.ticks(rules.seconds()), noGo)) {
                return turned;
            }
        }
        return aim;
    }

    private static boolean keepsOut(Arc arc, int ticks, Predicate<Vec3> noGo) {
        for (int tick = 0; tick < ticks; tick++) {
            arc.step();
            if (noGo.test(new Vec3(arc.x(), arc.y(), arc.z()))) {
                return false;
            }
        }
        return true;
    }
}
