package darkstar.core.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import darkstar.core.content.BodyKind;
import darkstar.core.state.Aim;
import darkstar.core.state.CelestialBody;
import darkstar.core.state.Rock;
import darkstar.core.state.ShotRecord;
import darkstar.danmaku.math.Vec3;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What each kind of body does, with the star's pull off and the first pilot firing along +z. */
class BodyTest {
    private static final Vec3 GUN = TestDuel.GUN;
    private static final Vec3 AHEAD = GUN.plus(new Vec3(0, 0, 50));
    private static final Aim ALONG_Z = new Aim(180, 0, 60);

    @Test
    void aPlanetStopsAShellAndAShip() {
        TestDuel duel = TestDuel.among(Vec3.ZERO, List.of(), body(BodyKind.PLANET, AHEAD, 0));

        assertThat(fire(duel).ending()).isEqualTo(ShotRecord.Ending.BODY);
        duel.play(new Command.Fly(new Vec3(0, 0, 1), 240));
        assertThat(duel.self().position().distance(AHEAD)).isBetween(15f, 15.5f);
    }

    @Test
    void aMassPullsAndAWhiteHolePushes() {
        Vec3 beside = AHEAD.plus(new Vec3(0, 30, 0));

        assertThat(fire(TestDuel.among(Vec3.ZERO, List.of(), body(BodyKind.BLACK_HOLE, beside, 9000)))
                        .end()
                        .y())
                .isGreaterThan(20);
        assertThat(fire(TestDuel.among(Vec3.ZERO, List.of(), body(BodyKind.WHITE_HOLE, beside, -9000)))
                        .end()
                        .y())
                .isLessThan(-20);
    }

    @Test
    void aGasGiantLetsAShellThroughSlowed() {
        float free = fire(TestDuel.among(Vec3.ZERO, List.of())).end().z();
        ShotRecord shot = fire(TestDuel.among(Vec3.ZERO, List.of(), body(BodyKind.GAS_GIANT, AHEAD, 0)));

        assertThat(shot.ending()).isEqualTo(ShotRecord.Ending.SPENT);
        assertThat(shot.end().z()).isBetween(0.75f * free, 0.95f * free);
    }

    @Test
    void iceSendsASquareShotBackAtItsOwner() {
        TestDuel duel = TestDuel.among(Vec3.ZERO, List.of(), body(BodyKind.ICE_WORLD, AHEAD, 0));

        assertThat(fire(duel).ending()).isEqualTo(ShotRecord.Ending.OWN_SHIP);
        assertThat(duel.seen(Event.Deflected.class)).singleElement().matches(bounce -> !bounce.jumped());
    }

    @Test
    void iceIsACushionOnItsSideTowardsTheStar() {
        for (float yaw : new float[] {125, 126, 127}) {
            TestDuel duel = TestDuel.among(Vec3.ZERO, List.of(), body(BodyKind.ICE_WORLD, new Vec3(0, 0, 80), 0));
            List<Vec3> path = duel.match
                    .field()
                    .forecast(new Aim(yaw, 0, 60), false)
                    .path()
                    .points();

            // Off a bare ball these three would fan out over sixty degrees.
            assertThat(path.get(160).minus(path.get(159)).bearing()).isBetween(48f, 62f);
        }
    }

    @Test
    void windPushesEvenly() {
        // Half of 4 units a second², times the square of 7 seconds.
        assertThat(fire(TestDuel.among(new Vec3(0, 4, 0), List.of())).end().y()).isCloseTo(98, within(0.5f));
    }

    @Test
    void aWormholeCarriesShellsAndShipsOnTheirHeading() {
        Vec3 exit = new Vec3(0, 90, 0);
        TestDuel duel = TestDuel.among(Vec3.ZERO, List.of(), mouth(3, AHEAD, 4), mouth(4, exit, 3));

        Vec3 end = fire(duel).end();
        assertThat(new Vec3(end.x(), end.y(), 0).distance(exit)).isLessThan(0.1f);
        assertThat(end.z()).isGreaterThan(300);

        duel.play(new Command.Fly(new Vec3(0, 0, 1), 200));
        assertThat(duel.seen(Event.Jumped.class)).hasSize(1);
        assertThat(duel.self().position().distance(exit)).isBetween(10f, 20f);
    }

    @Test
    void aShellThatLoopsBetweenTwoMouthsIsStopped() {
        // It starts within the near mouth, and each time that it comes out there it is heading for the far one.
        TestDuel duel = TestDuel.among(
                Vec3.ZERO,
                List.of(),
                mouth(3, GUN.plus(new Vec3(0, 0, 30)), 4),
                mouth(4, GUN.plus(new Vec3(0, 0, -1)), 3));

        assertThat(fire(duel).ending()).isEqualTo(ShotRecord.Ending.BODY);
        assertThat(duel.seen(Event.Deflected.class)).hasSize(8);
    }

    @Test
    void volatileRocksGoOffInTurnAndHurtWhatIsNear() {
        List<Rock> string = IntStream.range(0, 3)
                .mapToObj(i -> new Rock(
                        10 + i, AHEAD.plus(new Vec3(0, 12 * Math.min(i, 1), -16 * i)), 4, false, Vec3.ZERO, true))
                .toList();
        Rock farOff = new Rock(20, AHEAD.plus(new Vec3(0, 40, 10)), 4, false, Vec3.ZERO, true);
        TestDuel duel = TestDuel.among(
                Vec3.ZERO, Stream.concat(string.stream(), Stream.of(farOff)).toList());

        assertThat(fire(duel).ending()).isEqualTo(ShotRecord.Ending.ROCK);
        assertThat(duel.seen(Event.Blast.class))
                .extracting(Event.Blast::at)
                .isEqualTo(string.stream().map(Rock::position).toList());
        assertThat(duel.seen(Event.Damaged.class))
                .singleElement()
                .matches(hit -> hit.harm() == Event.Harm.BLAST && hit.hull() == 7);
        assertThat(duel.match.field().rocks()).containsExactly(farOff);
    }

    private static ShotRecord fire(TestDuel duel) {
        return duel.play(new Command.Fire(ALONG_Z, null))
                .seen(Event.ShotEnded.class)
                .get(0)
                .trail();
    }

    private static CelestialBody body(BodyKind kind, Vec3 place, float gravity) {
        return new CelestialBody(3, kind, -1, place, 10, gravity, 0);
    }

    private static CelestialBody mouth(int serial, Vec3 place, int twin) {
        return new CelestialBody(serial, BodyKind.WORMHOLE, -1, place, 10, 0, twin);
    }
}
