package darkstar.core.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import darkstar.core.state.Rock;
import darkstar.danmaku.math.Vec3;
import java.util.Collections;
import java.util.Comparator;
import org.junit.jupiter.api.Test;

class FlightTest {
    @Test
    void aFullTankFliesSeventyUnits() {
        TestDuel duel = TestDuel.inTheOpen();
        Vec3 start = duel.self().position();
        duel.play(new Command.Fly(Vec3.UP, 1000));
        assertThat(duel.self().position().distance(start)).isCloseTo(70, within(0.01f));
        assertThat(duel.match.turnTicks()).isBetween(300, 301);
        assertThat(duel.match.play(new Command.Fly(Vec3.UP, 1))).contains(Refusal.NO_FUEL);
        assertThat(duel.nextTurn().nextTurn().self().fuel()).isZero();
    }

    @Test
    void theWallHoldsAShipIn() {
        TestDuel duel = TestDuel.inTheOpen("ship.fuel=1000");
        duel.flyTo(duel.self().position().times(3));
        assertThat(duel.self().position().length()).isCloseTo(150, within(0.01f));
    }

    @Test
    void touchingTheStarHurtsAndThrowsTheShipClear() {
        TestDuel duel = TestDuel.inTheOpen();
        duel.flyTo(duel.self().position().times(0.365f));
        assertThat(duel.self().hull()).isEqualTo(70);
        assertThat(duel.self().position().length()).isBetween(46f, 47f);
    }

    @Test
    void shipsCannotOverlap() {
        TestDuel duel = TestDuel.inTheOpen("ship.fuel=1000");
        Vec3 rival = duel.rival().position();
        duel.flyTo(new Vec3(0, 80, 0)).flyTo(rival);
        assertThat(duel.self().position().distance(rival)).isBetween(10f, 10.3f);
    }

    @Test
    void flyingIntoARockBreaksItAndHurts() {
        TestDuel duel = TestDuel.with("rocks.count=2");
        duel.flyTo(nearestRock(duel).position());
        assertThat(duel.self().hull()).isEqualTo(80);
        assertThat(duel.self().scrap()).isEqualTo(14);
        assertThat(duel.match.field().rocks()).hasSize(1);
    }

    @Test
    void aRockThatDriftsIntoAShipJustBreaks() {
        TestDuel duel = TestDuel.with("rocks.count=500", "rocks.speed=10").play(new Command.Wait(3000));
        assertThat(duel.seen(Event.RockBroke.class)).isNotEmpty();
        assertThat(duel.seen(Event.Damaged.class)).isEmpty();
    }

    @Test
    void aTurnEndsItselfAfterNinetySeconds() {
        TestDuel duel = TestDuel.inTheOpen().play(new Command.Wait(100_000));
        assertThat(duel.match.phase()).isEqualTo(Phase.HAND_OVER);
        assertThat(duel.match.keyframe().ticks()).isEqualTo(90 * 60);
    }

    static Rock nearestRock(TestDuel duel) {
        Vec3 ship = duel.self().position();
        return Collections.min(
                duel.match.field().rocks(),
                Comparator.comparingDouble(rock -> rock.position().distance(ship)));
    }
}
