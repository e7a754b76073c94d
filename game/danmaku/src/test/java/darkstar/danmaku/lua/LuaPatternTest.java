package darkstar.danmaku.lua;

import static darkstar.danmaku.Range.assertNear;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import darkstar.danmaku.Figures;
import darkstar.danmaku.Range;
import darkstar.danmaku.math.Vec3;
import darkstar.danmaku.pattern.PatternException;
import java.util.List;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LuaPatternTest {
    private static long fired(String script) throws PatternException {
        return Figures.of(LuaPattern.compile(script), 600, 0.5f, OptionalDouble.of(0.25))
                .fired();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "while true do spawn{} wait(0.5) end                                     | 10",
                "pattern{duration = 2} while true do spawn{} wait(0.5) end               | 4",
                "while true do spawn{} wait(rand(0, 2)) end                              | 10",
                "task(function() while true do spawn{} wait(1) end end) wait(1) spawn{}  | 6",
                "spawn(4, function(i) return i % 2 == 0 and {} end)                      | 2",
                "spawn(4 + rank * 8, function(i) return {x = i} end)                     | 8",
                "spawn{when = rand() - 0.5} spawn{when = rank}                           | 1",
                "ring{count = 3, run = function() wait(1) fan{count = 4} end}            | 15",
                "while true do loop(1 + 10 * rank, function() spawn{} wait(0.1) end) end | 50",
                "while true do spiral{count = 1, volleys = 10 * rank, every = 0.5} end   | 10",
                "wall{when = false} wall{width = 1, gap_x = 9, when = true}              | 1",
                "local speed = rank or 5 spawn{speed = speed}                            | 1",
                "spiral{count = 3, volleys = 4}                                          | 12",
                "helix{count = 3, volleys = 5} sphere{count = 20} cone{count = 7}        | 42"
            })
    void aScriptFiresWhatItSays(String script, int bullets) throws Exception {
        assertThat(fired(script)).isEqualTo(bullets);
    }

    @Test
    void shapesHaveTheirShapes() throws Exception {
        assertNear(
                Range.of("fan{count = 3, spread = 180, speed = 1}").velocities(),
                new Vec3(-1, 0, 0),
                new Vec3(0, 0, 1),
                new Vec3(1, 0, 0));
        assertNear(Range.of("fan{count = 1, speed = 1}").velocities(), new Vec3(0, 0, 1));
        assertNear(
                Range.of("spiral{count = 1, volleys = 2, twist = 90, speed = 1}")
                        .run(30)
                        .velocities(),
                new Vec3(0, 0, 1),
                new Vec3(1, 0, 0));
        assertThat(Range.of("cone{spread = 120}").velocities()).allMatch(v -> Math.abs(v.z() - 8) < 0.01f);
        assertThat(Range.of("sphere{}").velocities().stream()
                        .reduce(Vec3.ZERO, Vec3::plus)
                        .length())
                .isLessThan(2);
        assertThat(Range.of("wall{gap = 10, gap_x = 7}").positions().stream()
                        .mapToDouble(new Vec3(7, 0, 0)::distance)
                        .min()
                        .orElseThrow())
                .isBetween(6.0, 7.5);
    }

    @Test
    void aDrawKeepsItsValueWhereverItIsUsed() throws Exception {
        List<Vec3> places = Range.of("""
                local x = rand(5, 9)
                spawn{x = x, speed = 0}
                task(function() wait(0.1) spawn{x = x, speed = 0} spawn{x = rand(5, 9), speed = 0} end)""").run(20).positions();
        assertThat(places.get(0)).isEqualTo(places.get(1)).isNotEqualTo(places.get(2));
    }

    @Test
    void theSameScriptCompilesToTheSamePattern() throws Exception {
        String script = "for k, v in pairs{a = 1, b = 2, c = 3} do spawn{x = v + math.random(), y = 2 ^ 0.3} end";
        assertThat(LuaPattern.compile(script)).isEqualTo(LuaPattern.compile(script));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "if rank > 0.5 then end                      | not known until the pattern plays",
                "if 0.5 < aim then end                       | not known until the pattern plays",
                "if rand() == 1 then end                     | not known until the pattern plays",
                "if 1 == rank then end                       | not known until the pattern plays",
                "for i = 1, rank * 9 do end                  | not known until the pattern plays",
                "if rand() then end                          | not known until the pattern plays",
                "spawn{speed = ({1, 2})[rand(1, 3)]}         | not known until the pattern plays",
                "spawn{aimed = rand()}                       | not known until the pattern plays",
                "spawn{radius = 500}                         | radius is out of range; use at most 20",
                "spawn{damage = 8}                           | damage is out of range; use at most 4",
                "laser{damage = 0}                           | damage is out of range; use at least 0.25",
                "spawn{damage = 'lots'}                      | damage must be a number",
                "follow{slak = 3}                            | follow takes only slack",
                "lead{sped = 3}                              | lead takes only speed and watch",
                "lead{watch = 0}                             | must be above 0",
                "snipe{every = 0}                            | every must be at least",
                "ring{                                       | the file ends too soon",
                "spawn{x = = 1}                              | '=' is out of place",
                "spawn{run = function() change{x = 3} end}   | can't move a bullet",
                "spawn{sped = 3}                             | unknown key \"sped\"",
                "spawn{speed = 'fast'}                       | speed must be a number",
                "ring{colour = 'mauve'}                      | colour must be one of",
                "ring{count = 'many'}                        | count must be a number",
                "rnig{}                                      | rnig is not defined",
                "spawn{x = 0e}                               | malformed number",
                "wait(-1)                                    | must not be negative",
                "error('mine')                               | mine",
                "io.open('x')                                | io is not defined",
                "os.exit()                                   | os is not defined",
                "require('os')                               | require is not defined",
                "luajava.bindClass('java.lang.System')       | luajava is not defined",
                "load('return 1')                            | load is not defined",
                "coroutine.wrap(wait)                        | coroutine is not defined",
                "('a'):find('a')                             | attempt to call",
                "while true do end                           | runs too long",
                "while true do spawn{} end                   | needs a wait()",
                "local function f() return 1 + f() end f()   | end the recursion",
                "local function f() return f() end f()       | wait",
                "local s = 'x' while true do s = s .. s end  | build less",
                "local s = ('x'):rep(1e9)                    | build less",
                "local t, s = {}, ('x'):rep(9e4) while true do t[#t + 1] = s .. #t .. 'x' t[#t]:byte() end | too much memory"
            })
    void aFaultNamesItsLine(String line, String cause) {
        assertThat(catchThrowableOfType(PatternException.class, () -> LuaPattern.compile("local fine = 1;\n" + line))
                        .in("mine.lua"))
                .startsWith("mine.lua:2: ")
                .contains(cause)
                .doesNotContain("java.", "luaj.");
    }
}
