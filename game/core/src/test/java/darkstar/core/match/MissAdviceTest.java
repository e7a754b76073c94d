package darkstar.core.match;

import static org.assertj.core.api.Assertions.assertThat;

import darkstar.core.advice.AimChange;
import darkstar.core.advice.MissAdvice;
import darkstar.core.arena.DistinctRoutes;
import darkstar.core.content.ArenaPlan;
import darkstar.core.rules.Rules;
import darkstar.core.state.Aim;
import darkstar.core.state.ShotRecord;
import darkstar.danmaku.math.Dice;
import darkstar.danmaku.math.Vec3;
import java.util.List;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class MissAdviceTest {

    @Test
    void aMissThatIsOnlyHighOrLowGetsAdvice() {
        TestDuel duel = TestDuel.inTheOpen();
        duel.flyTo(duel.self().position().turned(30));
        Aim hit = duel.aimAt(duel.rival().position());

        assertThat(directions(duel, new Aim(hit.yaw(), hit.pitch() + 12, hit.power())))
                .contains(AimChange.Direction.LOWER);
        assertThat(directions(duel, new Aim(hit.yaw(), hit.pitch() - 12, hit.power())))
                .contains(AimChange.Direction.HIGHER);
    }

    @Property(seed = "31", tries = 12)
    void followingItBringsTheShotNearerAndItNeverAsksForPowerPastTheLimit(@ForAll long seed) {
        Match match = new Match(TestDuel.inArena(ArenaPlan.RANDOM, seed));
        Rules.Shell rules = match.setup().rules().shell();
        Dice dice = new Dice(seed, "test", 0);
        Aim route = DistinctRoutes.inPlay(match, match.active()).get(0).route().aim();
        Aim aim = Aim.clamped(
                route.yaw() + dice.between(-8, 8), route.pitch() + dice.between(-4, 4), rules.maxPower(), rules);
        ShotRecord before = match.field().forecast(aim, false).shot();
        List<AimChange> changes = MissAdvice.on(aim, false, match).changes();
        for (AimChange change : changes) {
            aim = change.applyTo(aim, 1, rules);
        }

        assertThat(changes).extracting(AimChange::direction).doesNotContain(AimChange.Direction.STRONGER);
        Assume.that(!changes.isEmpty() && before.ending() == ShotRecord.Ending.SPENT);
        assertThat(match.field().forecast(aim, false).shot().miss().gap())
                .isLessThan(before.miss().gap());
    }

    @Test
    void whereShellsFlyStraightItPointsAtTheRival() {
        TestDuel duel = TestDuel.inTheOpen("shell.gravity=0", "ship.fuel=500");
        duel.flyTo(duel.self().position().turned(60));
        Vec3 line = duel.rival().position().minus(duel.self().position());

        assertThat(MissAdvice.on(new Aim(line.bearing() + 6, line.elevation(), 80), false, duel.match)
                        .words())
                .isEqualTo("Try further left");
    }

    private static List<AimChange.Direction> directions(TestDuel duel, Aim aim) {
        return MissAdvice.on(aim, false, duel.match).changes().stream()
                .map(AimChange::direction)
                .toList();
    }
}
