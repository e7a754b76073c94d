package darkstar.core.bot;

import darkstar.core.match.Arc;
import darkstar.core.match.Match;
import darkstar.core.rules.Rules;
import darkstar.core.state.Aim;
import darkstar.danmaku.Body;
import darkstar.danmaku.math.Trig;
import darkstar.danmaku.math.Vec3;

/** Finds aims by flying trial shots. A path stays in the plane of the gun, the star and the target, so one angle is enough. */
public final class Gunnery {
    private static final float SCAN_STEP = 6;
    private static final int REFINEMENTS = 8;

    private final Rules.Shell rules;
    private final Vec3 gun;
    private final Vec3 target;
    private final float starRadius;
    private final Vec3 inwards;
    private final Vec3 sideways;

    /** Aims from the active ship. */
    public Gunnery(Match match, Vec3 target) {
        this.target = target;
        rules = match.setup().rules().shell();
        gun = match.pilot(match.active()).position();
        starRadius =
                match.keyframe().star().radius() + match.loadout(match.active()).shellRadius();
        inwards = gun.times(-1).unitOr(Vec3.UP);
        sideways = target.across(inwards).unitOr(inwards.right());
    }

    /** The aim that passes nearest the target at this power, clearing the star but taking no notice of rocks. */
    public Aim aim(float power) {
        float best = 0;
        float bestMiss = Float.MAX_VALUE;
        for (float angle = -180; angle < 180; angle += SCAN_STEP) {
            float miss = miss(aimAt(angle, power));
            if (miss < bestMiss) {
                best = angle;
                bestMiss = miss;
            }
        }
        float step = SCAN_STEP;
        for (int i = 0; i < REFINEMENTS; i++) {
            step /= 2;
            float centre = best;
            for (int side = -1; side <= 1; side += 2) {
                float miss = miss(aimAt(centre + side * step, power));
                if (miss < bestMiss) {
                    best = centre + side * step;
                    bestMiss = miss;
                }
            }
        }
        return aimAt(best, power);
    }

    /** The best aim among a spread of powers. Of those that do equally well it takes the first, from {@code preferred}. */
    public Aim bestAim(float preferred, float goodEnough) {
        Aim best = aim(preferred);
        for (int i = 0; i <= 4 && miss(best) > goodEnough; i++) {
            Aim other = aim(rules.minPower() + (rules.maxPower() - rules.minPower()) * i / 4);
            best = miss(other) < miss(best) ? other : best;
        }
        return best;
    }

    /** How near a shot comes to the target's centre before it meets the star. */
    public float miss(Aim aim) {
        Arc arc = new Arc(rules, gun, aim);
        float nearest = Float.MAX_VALUE;
        for (int tick = Body.ticks(rules.seconds());
                tick > 0 && Vec3.length(arc.x(), arc.y(), arc.z()) > starRadius;
                tick--) {
            nearest = Math.min(nearest, Vec3.length(arc.x() - target.x(), arc.y() - target.y(), arc.z() - target.z()));
            arc.step();
        }
        return nearest;
    }

    private Aim aimAt(float degreesOffStar, float power) {
        Vec3 direction = inwards.times(Trig.cos(degreesOffStar)).plus(sideways, Trig.sin(degreesOffStar));
        return Aim.clamped(direction.bearing(), direction.elevation(), power, rules);
    }
}
