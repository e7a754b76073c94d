package darkstar.core.duel;

import darkstar.core.arena.OpeningAndPulseLayouts;
import darkstar.core.match.Match;
import darkstar.core.match.Setup;
import darkstar.core.rules.Rules;
import darkstar.core.star.PulseResolver;
import darkstar.core.state.ArenaLayout;
import darkstar.core.state.Keyframe;
import darkstar.core.state.Outcome;
import darkstar.core.state.PilotStatistics;
import darkstar.core.state.Side;
import darkstar.core.state.Star;
import darkstar.core.state.TurnRecap;
import darkstar.core.supply.CratePlacer;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What happens between turns: a pulse if one is due, the verdict, and the change of pilot. */
final class TurnHandOver {
    private TurnHandOver() {}

    /** The keyframe that follows a turn which began as {@code start} and finished as {@code left}. {@code conceder} is null unless a pilot gave up. */
    static Keyframe after(Setup setup, Keyframe start, Keyframe left, boolean starWasShot, @Nullable Side conceder) {
        Rules.Star rules = setup.rules().star();
        Star star = left.star();
        TurnRecap.Pulse pulse = TurnRecap.Pulse.NONE;
        if (conceder == null && verdict(left) == null && (starWasShot || star.quietTurns() + 1 >= rules.pulseEvery())) {
            pulse = starWasShot ? TurnRecap.Pulse.SHOT : TurnRecap.Pulse.TIMED;
        }
        boolean pulses = pulse != TurnRecap.Pulse.NONE;
        boolean implodes = pulses && star.pulses() + 1 >= rules.pulsesToImplosion();
        Keyframe field = pulses && !implodes ? pulsed(setup, left) : left;

        Side next = left.active().rival();
        PilotStatistics before = start.pilot(left.active()).tally();
        PilotStatistics after = left.pilot(left.active()).tally();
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
                new TurnRecap(
                        after.shots() - before.shots(),
                        after.hits() - before.hits(),
                        after.damage() - before.damage(),
                        pulse,
                        left.pilot(next).hull() - field.pilot(next).hull()),
                conceder != null
                        ? new Outcome(conceder.rival(), false, true)
                        : implodes ? new Outcome(null, true) : verdict(field),
                null,
                field.layout(),
                field.devices(),
                pulses && !implodes
                        ? CratePlacer.after(setup, field, star.pulses()).orElse(null)
                        : field.crate());
    }

    private static Keyframe pulsed(Setup setup, Keyframe left) {
        Keyframe plain = PulseResolver.of(setup, left);
        ArenaLayout before = left.layout();
        return before == null
                ? plain
                : setup.mode()
                        .arena()
                        .map(plan -> OpeningAndPulseLayouts.afterPulse(plan, setup, plain, before))
                        .orElse(plain);
    }

    private static @Nullable Outcome verdict(Keyframe field) {
        List<Side> survivors = Stream.of(Side.values())
                .filter(side -> field.pilot(side).hull() > 0)
                .toList();
        return survivors.size() == 2 ? null : new Outcome(survivors.isEmpty() ? null : survivors.get(0), false);
    }
}
