package darkstar.core.bot;

import static org.assertj.core.api.Assertions.assertThat;

import darkstar.core.SampleSize;
import darkstar.core.balance.BarrageTrial;
import darkstar.core.content.BadInputException;
import darkstar.core.content.Barrage;
import darkstar.core.content.Content;
import darkstar.core.match.Command;
import darkstar.core.match.Match;
import darkstar.core.rules.Rules;
import darkstar.core.rules.RulesReader;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every built-in pattern, in a real match with no rocks, against a ship that has only the fuel that a barrage gives. */
class FairnessTest {
    private static final Content CONTENT = Content.builtIn();
    private static final int SEEDS = SampleSize.of(1, 3);

    /** The preset for each number of quarter turns. Storm's patterns are the densest. */
    private static final List<String> PRESETS = List.of("storm", "classic", "standard", "standard");

    static Stream<Named<Barrage>> barrages() {
        return CONTENT.arsenal().barrages().stream().map(barrage -> Named.of(barrage.id(), barrage));
    }

    static Stream<Named<Barrage>> flares() {
        return CONTENT.arsenal().flares().stream().map(flare -> Named.of(flare.id(), flare));
    }

    @ParameterizedTest
    @MethodSource("barrages")
    void aBarrageHitsAStillShipAndTheKeysGiveAWayThroughHoweverItIsTurned(Barrage barrage) throws Exception {
        for (int seed = 0; seed < SEEDS * PRESETS.size(); seed++) {
            int turns = seed % PRESETS.size();
            assertFair(BarrageTrial.of(rules(PRESETS.get(turns)), seed, barrage, turns, 0), seed);
        }
    }

    @ParameterizedTest
    @MethodSource("flares")
    void aFlareHitsAStillShipAndTheKeysGiveAWayThrough(Barrage flare) throws Exception {
        for (int seed = 0; seed <= SEEDS; seed++) {
            assertFair(BarrageTrial.ofFlare(rules(seed == 0 ? "storm" : "classic"), seed, flare), seed);
        }
    }

    private static Rules rules(String preset) throws BadInputException {
        return new RulesReader(CONTENT).read(preset);
    }

    /** The search sees only what a player sees, and tries each depth of foresight in turn. */
    private static void assertFair(BarrageTrial trial, int seed) {
        assertThat(trial.isEscapedBy(match -> new Command.Wait(10)))
                .as("a still ship escapes on seed %d", seed)
                .isFalse();
        assertThat(IntStream.of(150, 240, 100, 70, 50, 40, 30)
                        .anyMatch(foresight -> trial.isEscapedBy(match -> dodge(match, foresight))))
                .as("a way through on seed %d", seed)
                .isTrue();
    }

    /** No key is held for less than a sixth of a second. */
    private static Command dodge(Match match, int foresight) {
        Command input = new DodgePlanner(match, foresight).next();
        assertThat(input instanceof Command.Fly fly ? fly.ticks() : ((Command.Wait) input).ticks())
                .isEqualTo(10);
        return input;
    }
}
