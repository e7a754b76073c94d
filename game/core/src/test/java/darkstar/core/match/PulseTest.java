package darkstar.core.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import darkstar.core.content.MatchContent;
import darkstar.core.duel.DuelMode;
import darkstar.core.rules.Rules;
import darkstar.core.state.Aim;
import darkstar.core.state.Keyframe;
import darkstar.core.state.Outcome;
import darkstar.core.state.Pilot;
import darkstar.core.state.Rock;
import darkstar.core.state.ShotRecord;
import darkstar.core.state.Side;
import darkstar.core.state.Star;
import darkstar.core.state.TurnRecap;
import darkstar.danmaku.math.Dice;
import darkstar.danmaku.math.Sweep;
import darkstar.danmaku.math.Vec3;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class PulseTest {
    @Test
    void theThirdTurnEndsWithAPulse() {
        TestDuel duel = TestDuel.with()
                .play(new Command.Fly(Vec3.UP.times(-1), 10))
                .nextTurn()
                .nextTurn();
        assertThat(duel.match.keyframe().star().pulses()).isZero();
        Keyframe after = duel.nextTurn().match.keyframe();
        assertThat(after.star()).isEqualTo(new Star(32 * 0.86f, 150 * 0.88f, 1, 0));
        assertThat(after.pilots()).allSatisfy(pilot -> {
            assertThat(pilot.hull()).isEqualTo(90);
            assertThat(pilot.fuel()).isEqualTo(100);
            assertThat(pilot.position().length()).isCloseTo(88, within(0.1f));
        });
    }

    @Test
    void aShellInTheStarEndsTheTurnWithOnePulseAndRestartsTheCount() {
        TestDuel duel = TestDuel.inTheOpen().nextTurn().nextTurn();
        Keyframe after =
                duel.play(new Command.Fire(duel.aimAtStar(), null)).match.keyframe();
        assertThat(after.turn()).isEqualTo(4);
        assertThat(after.recap().pulse()).isEqualTo(TurnRecap.Pulse.SHOT);
        assertThat(after.star().pulses()).isEqualTo(1);
        assertThat(after.star().quietTurns()).isZero();
    }

    @Test
    void pulsesSpareTheLastPointAndTheNinthIsADraw() {
        TestDuel duel = TestDuel.with("ship.hull=30", "flare.enabled=0");
        IntStream.range(0, 26).forEach(turn -> duel.nextTurn());
        assertThat(duel.self().hull()).isEqualTo(1);
        assertThat(duel.play(new Command.EndTurn()).match.keyframe().outcome()).isEqualTo(new Outcome(null, true));
    }

    @Property(seed = "8", tries = 25)
    void afterEachPulseTheStarIsBetweenTheShipsAndNothingOverlaps(@ForAll long seed) {
        TestDuel duel = new TestDuel(
                DuelMode.seeded(TestDuel.rules("star.pulse_every=1", "ship.hull=1000"), seed, MatchContent.NONE));
        for (int pulse = 0; pulse < 9; pulse++) {
            Keyframe frame = duel.match.keyframe();
            assertThat(duel.match
                            .field()
                            .forecast(duel.self().aim(), false)
                            .shot()
                            .ending())
                    .isNotEqualTo(ShotRecord.Ending.STAR);
            Vec3 one = frame.pilot(Side.P1).position();
            Vec3 line = frame.pilot(Side.P2).position().minus(one);
            assertThat(Sweep.impact(
                            one.x(),
                            one.y(),
                            one.z(),
                            line.x(),
                            line.y(),
                            line.z(),
                            frame.star().radius()))
                    .isBetween(0f, 1f);
            for (Pilot pilot : frame.pilots()) {
                assertThat(pilot.position().length()).isGreaterThan(frame.star().radius() + 14.99f);
                assertThat(frame.rocks())
                        .allMatch(rock -> rock.position().distance(pilot.position()) > rock.radius() + 5);
            }
            for (Rock rock : frame.rocks()) {
                assertThat(frame.rocks())
                        .allMatch(other -> other.equals(rock)
                                || other.position().distance(rock.position()) > other.radius() + rock.radius());
            }
            duel.play(new Command.Begin())
                    .play(new Command.Fly(new Dice(seed, "test", pulse).direction(), 30))
                    .play(new Command.EndTurn());
        }
    }

    @Test
    void noOnePowerHitsFromTheOpeningAimOfMostSeeds() {
        Rules rules = TestDuel.rules("rocks.count=0");
        List<TestDuel> duels = LongStream.range(0, 50)
                .mapToObj(seed -> new TestDuel(DuelMode.seeded(rules, seed, MatchContent.NONE)))
                .toList();
        for (int power = 40; power <= 120; power += 2) {
            float tried = power;
            assertThat(duels)
                    .filteredOn(duel -> duel.match
                                    .field()
                                    .forecast(new Aim(duel.self().aim().yaw(), 0, tried), false)
                                    .shot()
                                    .ending()
                            == ShotRecord.Ending.HIT)
                    .hasSizeLessThan(17);
        }
    }

    @Property(seed = "9", tries = 25)
    void anArenaGivesEqualPickingsAndAnAimClearOfTheStar(@ForAll long seed) {
        TestDuel duel = new TestDuel(DuelMode.seeded(TestDuel.rules(), seed, MatchContent.NONE));
        Keyframe frame = duel.match.keyframe();
        List<List<Float>> distances = Side.both(side -> frame.rocks().stream()
                .map(rock -> rock.position().distance(frame.pilot(side).position()))
                .sorted()
                .toList());
        assertThat(distances.get(0)).hasSize(50).isEqualTo(distances.get(1));
        assertThat(duel.match.field().forecast(duel.self().aim(), false).shot().ending())
                .isNotIn(ShotRecord.Ending.STAR, ShotRecord.Ending.HIT);
    }
}
