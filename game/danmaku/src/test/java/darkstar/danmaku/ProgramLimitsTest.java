package darkstar.danmaku;

import static org.assertj.core.api.Assertions.assertThat;

import darkstar.danmaku.lua.LuaPattern;
import darkstar.danmaku.math.Vec3;
import darkstar.danmaku.pattern.Expression;
import darkstar.danmaku.pattern.Pattern;
import darkstar.danmaku.pattern.PatternException;
import darkstar.danmaku.pattern.Routine;
import darkstar.danmaku.pattern.Staging;
import darkstar.danmaku.pattern.Step;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A pattern's use of work, tasks and memory must not stop another pattern. */
class ProgramLimitsTest {
    private static final String ENDLESS_WORK = "loop(rank * 1e9, function() rand() end)";

    /** Fires one bullet in each of ten ticks, each from a task of its own. */
    private static final String MODEST = "for i = 1, 10 do task(function() spawn{x = 9} end) wait(1 / 60) end";

    private final Range range = new Range(Pattern.EMPTY, 300_000);

    private void play(Pattern pattern) {
        range.field.play(pattern, new Emitter(Vec3.ZERO, new Vec3(0, 0, 1), 1, 4, 0.25f, 7, 1000));
    }

    /** Starts some tasks that each hold some variables for five ticks. */
    private static Pattern holding(int tasks, int slots) throws PatternException {
        Step fork = new Step.Fork(new Step.Call(1, List.of()));
        Step oneTick = new Step.Wait(Expression.of(1));
        List<Step> main = List.of(
                new Step.Repeat(Expression.of(tasks / 2.0), 0, List.of(fork)),
                oneTick,
                new Step.Repeat(Expression.of(tasks / 2.0), 0, List.of(fork)));
        Routine hold = new Routine(slots, List.of(new Step.Wait(Expression.of(5))));
        return new Pattern(List.of(new Routine(1, main), hold), 100, Staging.AS_WRITTEN);
    }

    static Stream<Pattern> runaways() throws PatternException {
        Step recur = new Step.Call(0, List.of());
        Routine endlessRecursion = new Routine(0, List.of(recur, new Step.Vanish()));
        return Stream.of(
                LuaPattern.compile(ENDLESS_WORK),
                LuaPattern.compile("pattern{lift = 'revolve'}" + ENDLESS_WORK),
                holding(260_000, 0),
                holding(60, 100_000),
                new Pattern(List.of(endlessRecursion), 100, Staging.AS_WRITTEN));
    }

    @ParameterizedTest
    @MethodSource("runaways")
    void aPatternPlaysWholeAfterARunaway(Pattern runaway) throws Exception {
        play(runaway);
        assertThat(range.run(3).field.fault()).isPresent();
        assertThat(range.field.isFiring()).isFalse();

        play(LuaPattern.compile(MODEST));
        assertThat(range.run(12).field.fired()).isEqualTo(10);
        assertThat(range.field.fault()).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("runaways")
    void patternsPlayWholeBesideARunaway(Pattern runaway) throws Exception {
        play(LuaPattern.compile(MODEST));
        play(runaway);
        play(LuaPattern.compile(MODEST));
        assertThat(range.run(12).field.fired()).isEqualTo(20);
        assertThat(range.field.fault()).isPresent();
    }

    @Test
    void memoryThatAPatternHasFinishedWithIsFreeAgain() throws Exception {
        for (Pattern large : List.of(holding(50, 100_000), holding(5000, 1000), holding(50, 100_000))) {
            play(large);
            assertThat(range.run(10).field.fault()).isEmpty();
        }
    }

    @Test
    void theMemoryLimitDoesNotDependOnWhatPlayedBefore() throws Exception {
        for (int round = 0; round < 3; round++) {
            play(holding(60, 100_000));
            assertThat(range.run(10).field.fault()).isPresent();
        }
    }

    @Test
    void theHeaviestPatternIsStoppedEvenWhenAnotherPassesTheLimit() throws Exception {
        play(holding(240_000, 0));
        range.run(2);
        play(LuaPattern.compile("loop(now(20000), function() task(function() spawn{x = 9} end) end)"));
        assertThat(range.run(1).field.fired()).isEqualTo(20_000);
        assertThat(range.field.fault()).isPresent();
    }

    @Test
    void theProgramsOfBulletsThatAreGoneCountForNothing() throws Exception {
        play(LuaPattern.compile("ring{count = 130000, life = 0.05, run = function() wait(5) vanish() end}"));
        assertThat(range.run(6).field.isLive()).isFalse();
        play(LuaPattern.compile("ring{count = 140000, run = function() wait(5) vanish() end}"));
        assertThat(range.run(1).field.count()).isEqualTo(140_000);
        assertThat(range.field.fault()).isEmpty();
    }

    @Test
    void aCrowdOfRunawaysCannotHangATick() throws Exception {
        Pattern runaway = LuaPattern.compile("spawn{x = 9}" + ENDLESS_WORK);
        for (int i = 0; i < 1000; i++) {
            play(runaway);
        }
        assertThat(range.run(1).field.fired()).isEqualTo(4);
        assertThat(range.field.isFiring()).isFalse();
    }
}
