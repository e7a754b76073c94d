package darkstar.core.bot;

import darkstar.core.match.Match;
import darkstar.core.rules.Rules;
import darkstar.core.state.Aim;
import darkstar.core.state.Rock;
import darkstar.core.state.Side;
import darkstar.danmaku.math.Vec3;
import java.util.List;
import java.util.Optional;

/** Finds aims from a gun to a target by flying trial shots. */
public interface AimSolver {

    /**
     * A shot that hits.
     *
     * @param chance the probability that it still hits with a given aiming error
     * @param arrival the shell's heading at the hit
     */
    record Solution(Aim aim, float chance, Vec3 arrival) {}

    /** Aims from the active ship. */
    static AimSolver at(Match match, Vec3 target) {
        return between(match, match.active(), match.pilot(match.active()).position(), target);
    }

    /** Aims one side's gun, as if it were at {@code gun}. */
    static AimSolver between(Match match, Side side, Vec3 gun, Vec3 target) {
        boolean loneStar = match.field().bodies().isEmpty()
                && match.field().devices().isEmpty()
                && match.field().wind().equals(Vec3.ZERO);
        return loneStar ? new PlanarAimSolver(match, side, gun, target) : new RouteAimSolver(match, side, gun, target);
    }

    /** About how often the sum of two normal errors with these deviations is within reach. */
    static float within(float reach, float first, float second) {
        return reach / Vec3.length(reach, 1.25f * first, 1.25f * second);
    }

    /** A solver for the same gun, with it or the target moved a short way. */
    AimSolver moved(Vec3 newGun, Vec3 newTarget);

    /** The aim that passes nearest the target at this power, taking no notice of rocks. */
    Aim aim(float power);

    /** How near a shot comes to the target's centre. */
    float miss(Aim aim);

    /** The ideal form of an earlier shot: at the same power, and by the same route. */
    Optional<Aim> intendedBy(Aim earlier, List<Rock> rocks);

    /** Of the shots at some powers that no rock stops, the one that best forgives an error of some degrees. */
    Optional<Solution> likeliest(int powers, float error, List<Rock> rocks);

    /** The best aim among a spread of powers. Of those that do equally well it takes the first, from {@code preferred}. */
    default Aim bestAim(float preferred, float goodEnough, Rules.Shell rules) {
        Aim best = aim(preferred);
        for (int i = 0; i <= 4 && miss(best) > goodEnough; i++) {
            Aim other = aim(rules.minPower() + (rules.maxPower() - rules.minPower()) * i / 4);
            best = miss(other) < miss(best) ? other : best;
        }
        return best;
    }
}
