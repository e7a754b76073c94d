package darkstar.core.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import darkstar.core.arena.DistinctRoutes;
import darkstar.core.arena.OpeningAndPulseLayouts;
import darkstar.core.arena.SolvedLayout;
import darkstar.core.bot.AimSolver;
import darkstar.core.content.ArenaPlan;
import darkstar.core.content.ArenaReader;
import darkstar.core.content.BodyKind;
import darkstar.core.state.Aim;
import darkstar.core.state.CelestialBody;
import darkstar.core.state.ShotRecord;
import darkstar.core.state.Side;
import darkstar.danmaku.math.Vec3;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Which arena a match gets, and what is dealt in it. */
class DealTest {

    @Test
    void rematchesGoThroughEveryArenaBeforeOneRepeats() {
        List<String> played = Stream.iterate(TestDuel.inArena(ArenaPlan.RANDOM, 5), Setup::rematch)
                .limit(TestDuel.CONTENT.arenas().size())
                .map(setup -> setup.mode().arena().orElseThrow().id())
                .toList();

        assertThat(played)
                .hasSizeGreaterThanOrEqualTo(10)
                .containsExactlyInAnyOrderElementsOf(
                        TestDuel.CONTENT.arenas().stream().map(ArenaPlan::id).toList());
        assertThat(TestDuel.inArena("twins", 5)
                        .rematch()
                        .mode()
                        .arena()
                        .orElseThrow()
                        .id())
                .isEqualTo("twins");
    }

    static List<ArenaPlan> arenas() {
        return TestDuel.CONTENT.arenas();
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("arenas")
    void eachPilotHasTwoRoutesThatReallyHitAndEqualPickings(ArenaPlan arena) {
        Setup setup = TestDuel.inArena(arena.id(), 77);
        Match match = new Match(setup);
        List<DistinctRoutes.Traced> routes = DistinctRoutes.inPlay(match, match.active());

        assertThat(routes)
                .filteredOn(traced -> match.field()
                                .forecast(traced.route().aim(), false)
                                .shot()
                                .ending()
                        == ShotRecord.Ending.HIT)
                .hasSizeGreaterThanOrEqualTo(2);
        assertThat(DistinctRoutes.inPlay(match, match.active().rival())).hasSizeGreaterThanOrEqualTo(2);
        assertThat(match.field()
                        .forecast(match.pilot(match.active()).aim(), false)
                        .shot()
                        .ending())
                .isNotIn(ShotRecord.Ending.HIT, ShotRecord.Ending.STAR);
        List<double[]> reach = Side.both(side -> match.field().rocks().stream()
                .mapToDouble(rock -> rock.position().distance(match.pilot(side).position()))
                .sorted()
                .toArray());
        assertThat(reach.get(0)).isNotEmpty().containsExactly(reach.get(1), within(0.01));
    }

    @Test
    void theStarSwallowsTheInnermostBodyButNotTheFirst() {
        TestDuel duel = new TestDuel(TestDuel.inArena("three-worlds", 3, "star.pulse_every=1", "flare.enabled=0"))
                .play(new Command.Begin());
        duel.nextTurn().nextTurn();
        CelestialBody innermost = duel.match.keyframe().bodies().stream()
                .skip(1)
                .min(Comparator.comparingDouble(body -> body.position().length()))
                .orElseThrow();

        assertThat(duel.nextTurn().match.keyframe().bodies())
                .extracting(CelestialBody::plan)
                .hasSize(2)
                .contains(0)
                .doesNotContain(innermost.plan());
    }

    @Test
    void anArenaThatCannotBeSolvedFallsBackOnAnOpenLayout(@TempDir Path folder) throws Exception {
        String wall = "[[body]]\nkind = \"black_hole\"\npull = 2\ndistance = [45, 110]\nbearing = [0, 180]\n";
        ArenaPlan plan =
                ArenaReader.read(Files.writeString(folder.resolve("trap.toml"), "name = \"Trap\"\n" + wall.repeat(32)));
        SolvedLayout deal = OpeningAndPulseLayouts.first(plan, TestDuel.rules(), 1);

        assertThat(deal.layout().bodies()).isEmpty();
        assertThat(deal.fewestRoutes()).isPositive();
    }

    @Test
    void shellsThatFlyStraightGetALineOfFire() {
        Match match = new Match(TestDuel.inArena("three-worlds", 1, "shell.gravity=0"));

        assertThat(DistinctRoutes.inPlay(match, match.active())).isNotEmpty();
    }

    @Test
    void aBotFindsTheWayThroughAWormholeAndOffIce() {
        Vec3 rival = TestDuel.GUN.times(-1);
        Vec3 aside = new Vec3(0, 0, 45);
        List<CelestialBody[]> fields = List.of(
                new CelestialBody[] {
                    new CelestialBody(
                            3, BodyKind.WORMHOLE, -1, TestDuel.GUN.plus(aside).plus(new Vec3(10, 8, 0)), 10, 0, 4),
                    new CelestialBody(
                            4, BodyKind.WORMHOLE, -1, rival.minus(aside).minus(new Vec3(10, 8, 0)), 10, 0, 3)
                },
                new CelestialBody[] {new CelestialBody(3, BodyKind.ICE_WORLD, -1, new Vec3(0, 25, 85), 24, 0, 0)});
        for (CelestialBody[] bodies : fields) {
            TestDuel duel = TestDuel.among(Vec3.ZERO, List.of(), bodies);
            Aim aim = AimSolver.at(duel.match, rival)
                    .likeliest(4, 1, List.of())
                    .orElseThrow()
                    .aim();
            duel.play(new Command.Fire(aim, null));

            assertThat(duel.seen(Event.Deflected.class)).hasSize(1);
            assertThat(duel.self().tally().hits()).isOne();
        }
    }
}
