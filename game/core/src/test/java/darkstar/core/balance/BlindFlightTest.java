package darkstar.core.balance;

import static org.assertj.core.api.Assertions.assertThat;

import darkstar.core.SampleSize;
import darkstar.core.content.BadInputException;
import darkstar.core.content.Barrage;
import darkstar.core.content.Content;
import darkstar.core.rules.Rules;
import darkstar.core.rules.RulesReader;
import darkstar.danmaku.lua.LuaPattern;
import darkstar.danmaku.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** No built-in barrage can be escaped without looking at it. */
class BlindFlightTest {
    private static final Content CONTENT = Content.builtIn();
    private static final int TURNS = 4;

    static Stream<Named<Barrage>> barrages() {
        return CONTENT.arsenal().barrages().stream().map(barrage -> Named.of(barrage.id(), barrage));
    }

    /** A quarter turn maps the 26 directions onto themselves, so the usual run gives each turn one way of holding them. */
    @ParameterizedTest
    @MethodSource("barrages")
    void noHeldDirectionEscapesHoweverTheBarrageIsTurned(Barrage barrage) throws Exception {
        for (int turns = 0; turns < TURNS; turns++) {
            Rules rules = rules(turns % 2 == 0 ? "standard" : "classic");
            BarrageTrial trial = BarrageTrial.of(rules, turns + 1, barrage, turns, BarrageTrial.partTank(rules));
            for (int way = 0; way < BlindDodge.WAYS; way++) {
                if (way == turns || SampleSize.THOROUGH) {
                    assertThat(escapes(trial, BlindDodge.untilEmpty(way)))
                            .as("after %d turns", turns)
                            .isEmpty();
                }
            }
        }
    }

    @ParameterizedTest
    @MethodSource("barrages")
    void noSingleSidestepEscapes(Barrage barrage) throws Exception {
        List<BlindDodge> steps = new ArrayList<>();
        for (Vec3 keys : BlindDodge.DIRECTIONS) {
            if (keys.z() == 0) {
                steps.add(new BlindDodge(keys, false, 0, 3));
                steps.add(new BlindDodge(keys, false, 115, 6));
                steps.add(new BlindDodge(keys, false, 60, 12));
            }
        }
        assertThat(escapes(BarrageTrial.of(rules("classic"), 1, barrage, 0, 0), steps))
                .isEmpty();
    }

    @Test
    void heldKeysDoEscapeABarrageThatIgnoresThem() throws Exception {
        Barrage line = new Barrage("line", "Line", "", 1, LuaPattern.compile("aimed{}"));
        Rules rules = rules("standard");
        assertThat(escapes(BarrageTrial.of(rules, 1, line, 0, BarrageTrial.partTank(rules)), BlindDodge.untilEmpty(0)))
                .as("all but straight towards it and straight away")
                .hasSize(BlindDodge.DIRECTIONS.size() - 2);
    }

    private static List<BlindDodge> escapes(BarrageTrial trial, List<BlindDodge> flights) {
        return flights.stream().filter(trial::isEscapedBy).toList();
    }

    private static Rules rules(String preset) throws BadInputException {
        return new RulesReader(CONTENT).read(preset);
    }
}
