package darkstar.core.match;

import darkstar.core.rules.Rules;
import darkstar.core.state.Keyframe;
import darkstar.core.state.Outcome;
import darkstar.core.state.Recap;
import darkstar.core.state.Side;
import darkstar.core.state.Star;
import darkstar.core.state.Tally;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What happens between turns: a pulse if one is due, the verdict, and the change of pilot. */
final class HandOver {
    private HandOver() {}

    /** The keyframe that follows a turn which began as {@code start} and finished as {@code left}. */
    static Keyframe after(Setup setup, Keyframe start, Keyframe left, boolean starWasShot) {
        Rules.Star rules = setup.rules().star();
        Star star = left.star();
        Recap.Pulse pulse = Recap.Pulse.NONE;
        if (verdict(left) == null && (starWasShot || star.quietTurns() + 1 >= rules.pulseEvery())) {
            pulse = starWasShot ? Recap.Pulse.SHOT : Recap.Pulse.TIMED;
        }
        boolean pulses = pulse != Recap.Pulse.NONE;
        boolean implodes = pulses && star.pulses() + 1 >= rules.pulsesToImplosion();
        Keyframe field = pulses && !implodes ? Swirl.of(setup, left) : left;

        Side next = left.active().rival();
        Tally before = start.pilot(left.active()).tally();
        Tally after = left.pilot(left.active()).tally();
        return new Keyframe(
                Match.SIMULATION,
                left.turn() + 1,
                next,
                left.ticks(),
                new Star(
                        field.star().radius(),
                        field.star().arenaRadius(),
                        star.pulses() + (pulses ? 1 : 0),
                        pulses ? 0 : star.quietTurns() + 1),
                field.pilots(),
                field.rocks(),
                field.scrap(),
                field.nextSerial(),
                new Recap(
                        after.shots() - before.shots(),
                        after.hits() - before.hits(),
                        after.damage() - before.damage(),
                        pulse,
                        left.pilot(next).hull() - field.pilot(next).hull()),
                implodes ? new Outcome(null, true) : verdict(field),
                null);
    }

    private static @Nullable Outcome verdict(Keyframe field) {
        List<Side> survivors = Stream.of(Side.values())
                .filter(side -> field.pilot(side).hull() > 0)
                .toList();
        return survivors.size() == 2 ? null : new Outcome(survivors.isEmpty() ? null : survivors.get(0), false);
    }
}
