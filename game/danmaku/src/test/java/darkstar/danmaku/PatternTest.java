package darkstar.danmaku;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import darkstar.danmaku.math.Vec3;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PatternTest {
    @ParameterizedTest
    @CsvSource({
        "1 + 2 * 3, 7", "(1 + 2) * 3, 9", "10 - 4 - 3, 3", "-2 * -3, 6", "7 % 4 / 2, 1.5", "sin(30), 0.5",
        "sqrt(abs(-16)), 4", "floor(2.9), 2", "(1 < 2) + (1 > 2), 1", "rank * 8, 2", "0 / 0, 0", "1 / 0, 1000000"
    })
    void expressionsFollowArithmetic(String expression, float value) throws Exception {
        Range range = new Range("{'fire': {'x': '" + expression + "'}}");
        assertThat(range.positions().get(0).x()).isCloseTo(value, within(1e-6f));
    }

    @Test
    void aWaitSpacesVolleysByExactTicks() throws Exception {
        Range range = new Range("{'repeat': 2, 'steps': [{'fire': {'yaw': 180}}, {'wait': 0.5}]}");
        assertThat(range.run(29).field.count()).isEqualTo(1);
        assertThat(range.run(1).field.count()).isEqualTo(2);
    }

    @Test
    void aLoopThatNeverWaitsIsEnded() throws Exception {
        Range range = new Range("{'repeat': 1e6, 'steps': [{'repeat': 1e6, 'steps': []}]}");
        assertThat(range.field.isLive()).isFalse();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "{'steps': [{'fier': {}}]} | steps[0]: a step needs one of the keys",
                "{'steps': [{'fire': {'sped': 1}}]} | steps[0].fire: unknown key \"sped\"",
                "{'steps': [{'wait': 'x'}]} | steps[0].wait: \"x\" has no value here",
                "{'steps': [{'wait': '(1'}]} | expected \")\" at character 3",
                "{'routines': {'a': {'steps': [{'call': 'a'}]}}, 'steps': []} | no routine \"a\"",
                "{'routines': {'a': {'takes': ['n'], 'steps': []}}, 'steps': [{'call': 'a'}]} | takes 1 values, not 0",
                "[] | pattern: expected an object"
            })
    void aFaultNamesItsPlace(String json, String message) {
        assertThatThrownBy(() -> Range.pattern(json))
                .isInstanceOf(PatternException.class)
                .hasMessageContaining(message);
    }

    @Property(seed = "3", tries = 1000)
    void anyExpressionIsRefusedOrGivesAFiniteBullet(@ForAll("scraps") String expression) throws Exception {
        try {
            Vec3 bullet = new Range("{'fire': {'x': '" + expression + "'}}")
                    .positions()
                    .get(0);
            assertThat(bullet.length()).isFinite();
        } catch (PatternException refusal) {
            assertThat(refusal).hasMessageStartingWith("steps[0].fire.x: ");
        }
    }

    @Provide
    Arbitrary<String> scraps() {
        return Arbitraries.of(
                        "1",
                        "0",
                        ".",
                        "9999999999",
                        "(",
                        ")",
                        "-",
                        "/",
                        "*",
                        "%",
                        "<",
                        "sqrt(",
                        "sin(",
                        "rand",
                        "é",
                        " ")
                .list()
                .ofMaxSize(7)
                .map(parts -> String.join("", parts));
    }
}
