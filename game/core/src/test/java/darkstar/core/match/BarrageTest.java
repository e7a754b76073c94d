package darkstar.core.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import darkstar.core.state.Aim;
import darkstar.danmaku.math.Vec3;
import darkstar.danmaku.pattern.Look;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BarrageTest {
    /** The rival has planted Gates, and the defender's turn has begun. */
    private static TestDuel underGates(String... changes) {
        TestDuel duel = TestDuel.inTheOpen(changes);
        return duel.play(new Command.Fire(duel.aimAt(duel.rival().position()), "gates"))
                .nextTurn();
    }

    private static List<Vec3> bullets(TestDuel duel, boolean rimOnly) {
        List<Vec3> places = new ArrayList<>();
        duel.match.field().swarm().forEach((x, y, z, vx, vy, vz, radius, kind, side, life) -> {
            if (Look.colour(kind) == Look.Colour.WHITE || !rimOnly) {
                places.add(new Vec3(x, y, z));
            }
        });
        return places;
    }

    @Test
    void itOpensFortyUnitsAwayAndHitsFourTimesIfIgnored() {
        TestDuel duel = underGates();
        assertThat(duel.seen(Event.BarrageOpened.class)
                        .get(0)
                        .opened()
                        .origin()
                        .distance(duel.self().position()))
                .isCloseTo(40, within(0.01f));
        assertThat(duel.match.field().threats()).isNotEmpty();
        duel.play(new Command.EndTurn());
        assertThat(duel.rival().hull()).isEqualTo(100 - 4 * 8);
        assertThat(duel.self().hull()).isEqualTo(100);
        assertThat(duel.self().barrages()).isEmpty();
    }

    @Test
    void grazesChargeABombThatWipesOutWhatIsInFlight() {
        TestDuel duel = underGates("barrage.grace=0", "barrage.bomb_grazes=3", "barrage.graze_limit=0");
        assertThat(duel.match.check(new Command.Bomb())).contains(Refusal.BOMB_NOT_CHARGED);
        while (duel.seen(Event.BombCharged.class).isEmpty()) {
            duel.play(new Command.Wait(1));
        }
        int flying = duel.match.field().swarm().count();

        duel.play(new Command.Bomb());

        assertThat(duel.seen(Event.Bombed.class))
                .singleElement()
                .extracting(Event.Bombed::bullets)
                .isEqualTo(flying);
        assertThat(duel.match.field().swarm().count()).isZero();
        assertThat(duel.self().scrap()).isEqualTo(15);
        assertThat(duel.match.check(new Command.Bomb())).contains(Refusal.BOMB_NOT_CHARGED);
    }

    @Test
    void theAttackerMayTurnABarrageIfTheRulesAllow() {
        List<Vec3> holes = IntStream.of(0, 2)
                .mapToObj(turns -> {
                    TestDuel duel = TestDuel.inTheOpen("barrage.turnable=1");
                    duel.play(new Command.Fire(duel.aimAt(duel.rival().position()), "gates", null, turns))
                            .nextTurn();
                    OpenedBarrage opened = duel.match.field().openedBarrage().orElseThrow();
                    List<Vec3> rim = bullets(duel, true);
                    return rim.stream()
                            .reduce(Vec3.ZERO, Vec3::plus)
                            .times(1f / rim.size())
                            .minus(opened.origin())
                            .across(opened.axis());
                })
                .toList();

        assertThat(holes.get(0).length()).isGreaterThan(1);
        assertThat(holes.get(0).plus(holes.get(1)).length()).isLessThan(0.01f);
        assertThat(TestDuel.with().match.check(new Command.Fire(new Aim(0, 0, 60), "gates", null, 1)))
                .contains(Refusal.OUT_OF_RANGE);
    }

    @Test
    void grazesPayUpToTheirLimit() {
        TestDuel duel = underGates("barrage.grace=0");
        Vec3 start = duel.self().position();
        while (duel.match.field().isUnderFire()) {
            duel.play(new Command.Wait(10));
        }
        assertThat(duel.self().position()).isEqualTo(start);
        assertThat(duel.self().tally().grazes()).isGreaterThan(5);
        assertThat(duel.self().scrap()).isEqualTo(3);
    }

    @Test
    void afterAPulseEachPilotMeetsTheSameFlareOnceAndThePhasesComeInOrder() {
        TestDuel duel = TestDuel.inTheOpen("ship.hull=9999");
        List<String> flares = new ArrayList<>();
        List<List<Integer>> draws = new ArrayList<>();
        while (duel.play(new Command.EndTurn()).match.phase() != Phase.OVER) {
            Optional<OpenedBarrage> opened =
                    duel.play(new Command.Begin()).match.field().openedBarrage();
            flares.add(opened.map(flare -> flare.barrage().id().substring(0, 1)).orElse("-"));
            draws.add(bullets(duel, false).stream()
                    .map(at -> Math.round(at.distance(opened.orElseThrow().origin())))
                    .toList());
        }
        assertThat(String.join("", flares)).isEqualTo("--ee-rr-rr-aa-aa-ll-ll-nn-");
        assertThat(draws.get(23)).isEqualTo(draws.get(24));
        assertThat(duel.seen(Event.Damaged.class)).isNotEmpty().allMatch(hit -> hit.harm() == Event.Harm.FLARE);
    }

    @Test
    void aBarrageWaitsForTheFlareAndOpensEvenIfTheTurnIsEnded() {
        TestDuel duel = underGates("star.pulse_every=1");
        assertThat(duel.self().carriers()).hasSize(1);
        duel.play(new Command.EndTurn());
        assertThat(duel.seen(Event.BarrageOpened.class))
                .extracting(event -> event.opened().barrage().id())
                .containsExactly("embers", "gates");
    }

    @Test
    void theBulletLimitWarnsOnce() {
        TestDuel duel = underGates("barrage.bullet_limit=100");
        assertThat(bullets(duel, false)).hasSize(100);
        assertThat(duel.play(new Command.EndTurn()).seen(Event.Curtailed.class)).hasSize(1);
    }

    @Test
    void anOpeningBarrageTopsUpFuel() {
        TestDuel duel =
                TestDuel.inTheOpen().play(new Command.Fly(Vec3.UP, 1000)).nextTurn();
        duel.play(new Command.Fire(duel.aimAt(duel.rival().position()), "gates"))
                .nextTurn();
        assertThat(duel.self().fuel()).isEqualTo(35);
    }

    @Test
    void onlyOneCarrierFliesInATurn() {
        TestDuel duel = TestDuel.inTheOpen("barrage.stock=2");
        Command carrier = new Command.Fire(duel.self().aim(), "gates");
        assertThat(duel.play(carrier).match.play(carrier)).contains(Refusal.BARRAGE_LIMIT);
    }

    @Test
    void anArmedCarrierOutlastsAPulse() {
        TestDuel duel = underGates("star.pulse_every=1", "flare.enabled=0");
        assertThat(duel.seen(Event.BarrageOpened.class)
                        .get(0)
                        .opened()
                        .origin()
                        .distance(duel.self().position()))
                .isCloseTo(40, within(0.01f));
        assertThat(bullets(duel, false)).hasSizeBetween(340, 370);
    }
}
