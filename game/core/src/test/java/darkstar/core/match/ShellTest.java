package darkstar.core.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import darkstar.core.state.Aim;
import darkstar.core.state.NearestApproach;
import darkstar.core.state.Outcome;
import darkstar.core.state.Rock;
import darkstar.core.state.Scrap;
import darkstar.core.state.ShotRecord;
import darkstar.core.state.Side;
import darkstar.danmaku.math.Trig;
import darkstar.danmaku.math.Vec3;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.FloatRange;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class ShellTest {
    @Test
    void aHitThrowsTheRivalOutOfTheSameShotsWay() {
        TestDuel duel = TestDuel.inTheOpen();
        Vec3 before = duel.rival().position();
        Command shot = new Command.Fire(duel.aimAt(before), null);
        duel.play(shot);
        assertThat(duel.rival().hull()).isEqualTo(94);
        assertThat(duel.rival().position().distance(before)).isCloseTo(8, within(0.01f));
        duel.play(shot);
        assertThat(duel.rival().hull()).isEqualTo(94);
        assertThat(duel.self().trails().get(1).miss().gap()).isBetween(2f, 4f);
    }

    @Test
    void theOpeningTurnHasTwoShotsAndTheNextThree() {
        TestDuel duel = TestDuel.inTheOpen();
        Command shot = new Command.Fire(duel.self().aim(), null);
        assertThat(duel.play(shot).play(shot).match.play(shot)).contains(Refusal.NO_SHOTS);
        assertThat(duel.nextTurn().match.shotsLeft()).isEqualTo(3);
    }

    @Test
    void aShellCanFallBackOnItsOwner() {
        TestDuel duel = TestDuel.inTheOpen();
        duel.play(new Command.Fire(new Aim(duel.self().position().bearing(), 0, 40), null));
        assertThat(duel.self().trails().get(0).ending()).isEqualTo(ShotRecord.Ending.SPENT);
        duel = TestDuel.inTheOpen("shell.gravity=400000");
        duel.play(new Command.Fire(new Aim(duel.self().position().bearing(), 0, 40), null));
        assertThat(duel.self().hull()).isEqualTo(94);
    }

    @Test
    void aMissSaysOnWhichSideItPassed() {
        TestDuel duel = TestDuel.inTheOpen("shell.gravity=0", "ship.fuel=1000").flyTo(new Vec3(0, 0, 90));
        Vec3 line = duel.rival().position().minus(duel.self().position());
        duel.play(new Command.Fire(new Aim(line.bearing() + 6, 3, 100), null));
        NearestApproach miss = duel.self().trails().get(0).miss();
        assertThat(miss.right()).isCloseTo(line.length() * Trig.sin(6), within(0.2f));
        assertThat(miss.above()).isCloseTo(line.length() * Trig.sin(3), within(0.2f));
    }

    @Test
    void miningSplitsALargeRockAndShattersASmallOne() {
        TestDuel duel = TestDuel.with(
                "rocks.count=6", "rocks.large_share=1", "rocks.speed=0", "turn.shots=9", "turn.opening_shots=9");
        duel.shoot(FlightTest.nearestRock(duel).position());
        assertThat(duel.match.field().scrap().stream().mapToInt(Scrap::value).sum())
                .isEqualTo(14);
        Rock large = duel.match.field().rocks().stream()
                .filter(Rock::large)
                .findFirst()
                .orElseThrow();
        duel.shoot(large.position());
        assertThat(duel.match.field().rocks())
                .filteredOn(rock -> rock.position().distance(large.position()) < 7)
                .extracting(Rock::radius)
                .containsExactly(4f, 4f);
    }

    @Property(seed = "6", tries = 60)
    void theForecastIsWhatHappens(
            @ForAll @FloatRange(min = -180, max = 180) float yaw,
            @ForAll @FloatRange(min = -40, max = 40) float pitch,
            @ForAll @FloatRange(min = 40, max = 120) float power) {
        TestDuel duel = TestDuel.with("rocks.count=100");
        Aim aim = new Aim(yaw, pitch, power);
        ShotRecord forecast = duel.match.field().forecast(aim, false).shot();
        assertThat(duel.play(new Command.Fire(aim, null))
                        .seen(Event.ShotEnded.class)
                        .get(0)
                        .trail())
                .isEqualTo(forecast);
    }

    @Property(seed = "7", tries = 40)
    void theFastestShellCannotTunnelThroughTheSmallestShip(@ForAll @IntRange(min = 200, max = 500) int power) {
        TestDuel duel = TestDuel.inTheOpen(
                        "shell.gravity=0", "shell.max_power=500", "shell.radius=0.1", "ship.radius=1")
                .flyTo(new Vec3(0, 0, 400));
        duel.nextTurn().flyTo(new Vec3(0, 0, 400));
        Vec3 line = duel.rival().position().minus(duel.self().position());
        duel.play(new Command.Fire(new Aim(line.bearing(), line.elevation(), power), null));
        assertThat(duel.rival().hull()).isEqualTo(94);
    }

    @Test
    void theLastPointOfHullEndsTheMatch() {
        TestDuel duel = TestDuel.inTheOpen("ship.hull=6");
        Side shooter = duel.match.active();
        duel.shoot(duel.rival().position());
        assertThat(duel.match.keyframe().outcome()).isEqualTo(new Outcome(shooter, false));
        assertThat(duel.match.play(new Command.Begin())).contains(Refusal.MATCH_OVER);
    }
}
