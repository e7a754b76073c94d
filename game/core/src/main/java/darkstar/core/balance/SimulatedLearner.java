package darkstar.core.balance;

import darkstar.core.advice.AimChange;
import darkstar.core.advice.MissAdvice;
import darkstar.core.match.Match;
import darkstar.core.rules.Rules;
import darkstar.core.state.Aim;
import darkstar.core.state.ShotRecord;
import darkstar.core.state.StarRelativeAim;
import darkstar.danmaku.math.Dice;
import darkstar.danmaku.math.Vec3;
import java.util.List;

/**
 * A stand-in for a new player, who has no solver. It starts from a rough guess that allows for the star alone, and then does
 * what the advice after each miss says. It misjudges the size of each change, as a person reading "a little" would.
 */
final class SimulatedLearner {
    /** The standard deviations of the first guess, in degrees. */
    private static final float GUESS_YAW_ERROR = 8;

    private static final float GUESS_PITCH_ERROR = 2;

    /** Each change is made from this much smaller to this much larger than was meant, as a share. */
    private static final float MISJUDGEMENT = 0.4f;

    private final Match match;
    private final Rules.Shell rules;
    private final Dice dice;
    private int side;

    /** The match must be between ticks, and is not changed. Every shot is flown in the field as it stands. */
    SimulatedLearner(Match match) {
        this.match = match;
        rules = match.setup().rules().shell();
        dice = new Dice(match.setup().seed(), "learner", match.keyframe().turn());
        side = dice.chance(0.5f) ? 1 : -1;
    }

    boolean hitsWithin(int shots) {
        Aim aim = guess();
        for (int shot = 0; shot < shots; shot++) {
            if (match.field().forecast(aim, false).shot().ending() == ShotRecord.Ending.HIT) {
                return true;
            }
            List<AimChange> changes =
                    shot + 1 < shots ? MissAdvice.on(aim, false, match).changes() : List.of();
            if (changes.isEmpty()) {
                side = -side;
                aim = guess();
            }
            for (AimChange change : changes) {
                aim = change.applyTo(aim, dice.between(1 - MISJUDGEMENT, 1 + MISJUDGEMENT), rules);
            }
        }
        return false;
    }

    /** Well to one side of the star at a middling power, and tilted halfway from the star's height to the rival's. */
    private Aim guess() {
        Vec3 gun = match.pilot(match.active()).position();
        Vec3 rival = match.pilot(match.active().rival()).position();
        float share = dice.between(0.2f, 0.6f);
        // Slow shots bend more, so they are aimed wider.
        float offStar = 58 - 50 * share + GUESS_YAW_ERROR * dice.bell();
        float up = (gun.times(-1).elevation() + rival.minus(gun).elevation()) / 2 + GUESS_PITCH_ERROR * dice.bell();
        return new StarRelativeAim(side * offStar, up, rules.minPower() + share * (rules.maxPower() - rules.minPower()))
                .from(gun, rules);
    }
}
