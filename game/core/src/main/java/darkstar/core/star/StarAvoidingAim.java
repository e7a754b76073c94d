package darkstar.core.star;

import darkstar.core.ballistics.FixedBodyForecaster;
import darkstar.core.rules.Rules;
import darkstar.core.state.Aim;
import darkstar.danmaku.Body;
import darkstar.danmaku.math.Trig;
import darkstar.danmaku.math.Vec3;
import java.util.function.Predicate;

/** Turns an aim that the game hands a pilot away from the star, so that a careless first shot does not fall in. */
public final class StarAvoidingAim {
    private static final float STEP_DEGREES = 2;

    private StarAvoidingAim() {}

    /** The first aim, turning outwards, whose whole arc keeps out of {@code noGo}. If none does, the aim as it was. */
    public static Aim from(Aim aim, Vec3 gun, FixedBodyForecaster gravity, Rules.Shell rules, Predicate<Vec3> noGo) {
        float offStar = Trig.wrap(aim.yaw() - gun.times(-1).bearing());
        for (int step = 0; Math.abs(offStar) + step * STEP_DEGREES < 150; step++) {
            Aim turned = Aim.clamped(
                    aim.yaw() + Math.copySign(step * STEP_DEGREES, offStar), aim.pitch(), aim.power(), rules);
            if (!gravity.visits(gun, turned, Body.ticks(rules.seconds()), noGo)) {
                return turned;
            }
        }
        return aim;
    }
}
