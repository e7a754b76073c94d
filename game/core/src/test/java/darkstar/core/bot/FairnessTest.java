package darkstar.core.bot;

import static org.assertj.core.api.Assertions.assertThat;

import darkstar.core.SampleSize;
import darkstar.core.content.BadInputException;
import darkstar.core.content.Barrage;
import darkstar.core.content.Content;
import darkstar.core.duel.DuelMode;
import darkstar.core.match.Command;
import darkstar.core.match.Match;
import darkstar.core.match.Setup;
import darkstar.core.rules.Rules;
import darkstar.core.rules.RulesReader;
import darkstar.core.state.ArmedCarrier;
import darkstar.core.state.Keyframe;
import darkstar.core.state.Pilot;
import darkstar.core.state.PilotStatistics;
import darkstar.core.state.Side;
import darkstar.core.state.Star;
import darkstar.core.state.TurnRecap;
import darkstar.danmaku.math.Trig;
import darkstar.danmaku.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every built-in pattern, in a real match with no rocks, against a ship that has only the fuel that a barrage gives. */
class FairnessTest {
    private static final Content CONTENT = Content.builtIn();
    private static final int SEEDS = SampleSize.of(1, 3);

    static Stream<String> barrages() {
        return CONTENT.arsenal().barrages().stream().map(Barrage::id);
    }

    static Stream<String> patterns() {
        return CONTENT.arsenal().all().stream().map(Barrage::id);
    }

    /** A match in which the pattern has just opened. */
    static Match under(String id, String preset, long seed) {
        List<Barrage> one = CONTENT.arsenal().all().stream()
                .filter(barrage -> barrage.id().equals(id))
                .toList();
        boolean flare = CONTENT.arsenal().flares().containsAll(one);
        Setup setup = new Setup(DuelMode.DUEL, rules(preset), seed, Side.P1, one, flare ? one : List.of());
        Keyframe start = setup.opening();
        Pilot pilot = start.pilot(Side.P1);
        Pilot stranded = new Pilot(
                pilot.position(),
                pilot.aim(),
                pilot.hull(),
                0,
                0,
                List.of(),
                List.of(),
                flare ? List.of() : List.of(new ArmedCarrier(id, new Vec3(0, 0, 1))),
                List.of(),
                PilotStatistics.NONE);
        Match match = new Match(
                setup,
                new Keyframe(
                        Match.SIMULATION,
                        1,
                        Side.P1,
                        0,
                        new Star(start.star().radius(), start.star().arenaRadius(), 1, 0),
                        List.of(stranded, start.pilot(Side.P2)),
                        List.of(),
                        List.of(),
                        start.nextSerial(),
                        TurnRecap.NONE,
                        null,
                        null));
        match.play(new Command.Begin());
        return match;
    }

    private static Rules rules(String preset) {
        try {
            return new RulesReader(CONTENT).read(preset);
        } catch (BadInputException e) {
            throw new AssertionError(e);
        }
    }

    private static boolean isHurt(Match match) {
        return match.pilot(Side.P1).tally().bulletDamage() > 0;
    }

    static boolean isHurtHoldingStill(Match match) {
        while (match.field().isUnderFire() && !isHurt(match)) {
            match.play(new Command.Wait(10));
        }
        return isHurt(match);
    }

    /** A search that sees only what a player sees, with each depth of foresight in turn. It gives the fuel that each way leaves. */
    static DoubleStream waysThrough(String id, String preset, long seed) {
        return IntStream.of(240, 150, 100, 70, 50, 40, 30)
                .mapToObj(foresight -> dodge(under(id, preset, seed), foresight))
                .filter(match -> !isHurt(match))
                .mapToDouble(match -> match.pilot(Side.P1).fuel());
    }

    private static Match dodge(Match match, int foresight) {
        while (match.field().isUnderFire() && !isHurt(match)) {
            Command input = new DodgePlanner(match, foresight).next();
            assertThat(input instanceof Command.Fly fly ? fly.ticks() : ((Command.Wait) input).ticks())
                    .isEqualTo(10);
            assertThat(match.play(input)).isEmpty();
        }
        return match;
    }

    @ParameterizedTest
    @MethodSource("patterns")
    void itHitsAStillShipAndTheKeysGiveAWayThrough(String id) throws Exception {
        for (int seed = 0; seed <= SEEDS; seed++) {
            String preset = seed == 0 ? "storm" : "classic";
            assertThat(isHurtHoldingStill(under(id, preset, seed)))
                    .as("hit on seed %d", seed)
                    .isTrue();
            assertThat(waysThrough(id, preset, seed).findFirst())
                    .as("a way on seed %d", seed)
                    .isPresent();
        }
    }

    /** Steps of three and six units, at several times, in each direction that one or two keys give. */
    static List<String> escapes(String id, long seed) {
        List<Vec3> directions = new ArrayList<>(List.of(new Vec3(0, 0, 1), new Vec3(0, 0, -1)));
        for (int degrees = 0; degrees < 360; degrees += 45) {
            directions.add(new Vec3(Trig.cos(degrees), Trig.sin(degrees), 0));
        }
        List<String> escapes = new ArrayList<>();
        for (Vec3 direction : directions) {
            for (int delay : new int[] {1, 60, 115}) {
                for (int ticks : new int[] {13, 26}) {
                    Match match = under(id, "classic", seed);
                    match.play(new Command.Wait(delay));
                    match.play(new Command.Fly(direction, ticks));
                    if (!isHurtHoldingStill(match)) {
                        escapes.add(direction + " for " + ticks + " ticks after " + delay);
                    }
                }
            }
        }
        return escapes;
    }

    @ParameterizedTest
    @MethodSource("barrages")
    void noSingleShortSidestepEscapesABarrage(String id) throws Exception {
        assertThat(escapes(id, 1)).isEmpty();
    }
}
