package darkstar.danmaku;

import static darkstar.danmaku.Range.assertNear;
import static org.assertj.core.api.Assertions.assertThat;

import darkstar.danmaku.lua.LuaPattern;
import darkstar.danmaku.math.Vec3;
import darkstar.danmaku.pattern.Pattern;
import darkstar.danmaku.pattern.PatternException;
import darkstar.danmaku.pattern.Routine;
import darkstar.danmaku.pattern.Step;
import darkstar.danmaku.pattern.Trait;
import darkstar.danmaku.pattern.Traits;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A script marks where its emitter is by firing a bullet that holds still. */
class EmitterMotionTest {
    private static final String MARK = " wait(1) spawn{speed = 0} ";

    private static List<Vec3> places(Pattern pattern) throws PatternException {
        Range range = new Range(Pattern.unpack(pattern.packed()), 1000);
        range.vulnerable = false;
        return range.run(200).positions();
    }

    private static List<Vec3> places(String script) throws PatternException {
        return places(LuaPattern.compile(script));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "change{speed = 20, turn = 90, push = {x = 50}}",
                "change{speed = -20, turn = 90}",
                "change{push = {y = 9}, roll = 40}",
                "change{speed = 9, spin = 90, x = 10}",
                "change{speed = 20, angle = 120, pitch = 20, homing = 70}",
                "change{speed = 9, angle = 5, homing = 900}",
                "change{move = accelerated(7, -30), angle = 30}",
                "change{move = asymptotic(30, 10, 0.5), aimed = true, pitch = 30}",
                "change{move = dampened(30, 0.2)}",
                "change{move = towards(9, {x = 20}, 300, -1)}",
                "change{speed = 20, turn = 90} wait(0.5) change{}",
                "change{speed = 20, turn = 90} steer{speed = -7, over = 0.5}",
                "change{speed = 20, push = {y = 9}} steer{angle = 70, over = 0.5}"
            })
    void anEmitterMovesAsABulletWithTheSameProgramDoes(String program) throws Exception {
        String marked = program + " wait(0.5)" + MARK;
        Vec3 ofBullet = places("spawn{speed = 0, run = function() " + marked + "vanish() end}")
                .get(0);
        assertThat(ofBullet.length()).isGreaterThan(1);
        assertNear(places(marked), ofBullet);
    }

    @Test
    void anEmitterFollowsItsPush() throws Exception {
        // Sixty moves, of 0 to 59 sixtieths of a unit.
        assertNear(places("change{push = {x = 60}}" + MARK), new Vec3(29.5f, 0, 0));
    }

    @Test
    void anEmitterAtRestTurnsItsHeading() throws Exception {
        assertNear(
                Range.of("change{turn = 90} wait(1) spawn{angle = heading}")
                        .run(60)
                        .velocities(),
                new Vec3(16, 0, 0));
    }

    @Test
    void anEmitterThatIsFlungAwayVanishes() throws Exception {
        Range range = Range.of("change{move = towards(0, {x = 90}, 1e6, 4)} wait(4) spawn{}");
        assertThat(range.run(30).field.isLive()).isFalse();
    }

    @Test
    void anEmitterStopsWhenItsLifeEnds() throws Exception {
        assertThat(places("change{life = 1} change{speed = 1} while true do spawn{} wait(0.25) end"))
                .hasSize(4);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "turn = 90, run = function() steer{speed = 5, over = 1} end                       | 5  | 0 | 0",
                "run = function() change{turn = 90} task(function() steer{speed = 5, over = 1} end) end | 5  | 0 | 0",
                "turn = 90, run = function() steer{speed = -5, over = 1} end                      | -5 | 0 | 0",
                "move = dampened(16, 1), run = function() steer{pitch = 180, over = 1} end        | 0  | 0 | -8"
            })
    void aBulletsForcesActWhileItIsSteered(String keys, float vx, float vy, float vz) throws Exception {
        Vec3 velocity = Range.of("spawn{" + keys + "}").run(61).velocities().get(0);
        assertThat(velocity.distance(new Vec3(vx, vy, vz))).isLessThan(0.2f);
    }

    @Test
    void aStoredChangeOfFormatOneStillIgnoresForces() throws Exception {
        Pattern compiled = LuaPattern.compile("change{speed = 20, turn = 90, push = {x = 50}, life = 0.5}" + MARK);
        List<Step> steps = new ArrayList<>(compiled.routine(0).steps());
        List<Traits.Entry> entries = ((Step.Change) steps.get(0)).traits().entries();
        steps.set(
                0,
                new Step.Change(new Traits(entries.stream()
                        .filter(entry -> entry.trait() != Trait.FULL_MOTION)
                        .toList())));
        Pattern old = new Pattern(List.of(new Routine(1, steps)), compiled.ticks(), compiled.staging());
        assertThat(old.format()).isEqualTo(1);
        assertNear(places(old), new Vec3(0, 0, 20));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "change{speed = 20, angle = 9} steer{speed = 1, over = 1}                          | 1",
                "spawn{turn = 9, run = function() task(function() change{turn = 1} end) end}       | 1",
                "spawn{run = function() steer{speed = 1, over = 1} end}                            | 1",
                "spawn{turn = 9, run = function() spawn{run = function() steer{speed = 1, over = 1} end} end} | 1",
                "change{life = 1}                                                                  | 2",
                "spawn{run = function() end} task(function() loop(rank, function() change{turn = 9} end) end) | 2",
                "ring{turn = 9, run = function() steer{speed = 1, over = 1} end}                   | 2"
            })
    void onlyAPatternThatNeedsItHasTheNewFormat(String script, int format) throws Exception {
        assertThat(Pattern.unpack(LuaPattern.compile(script).packed()).format()).isEqualTo(format);
    }
}
