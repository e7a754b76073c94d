package darkstar.danmaku;

import static darkstar.danmaku.Range.assertNear;

import darkstar.danmaku.math.Trig;
import darkstar.danmaku.math.Vec3;
import darkstar.danmaku.pattern.Expression;
import darkstar.danmaku.pattern.Movement;
import darkstar.danmaku.pattern.Pattern;
import darkstar.danmaku.pattern.PatternException;
import darkstar.danmaku.pattern.Routine;
import darkstar.danmaku.pattern.Staging;
import darkstar.danmaku.pattern.Step;
import darkstar.danmaku.pattern.Trait;
import darkstar.danmaku.pattern.Traits;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.Scale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MovementTest {
    private static Range harmless(String script) throws PatternException {
        Range range = Range.of(script);
        range.vulnerable = false;
        return range;
    }

    @Property(seed = "4", tries = 60)
    void aBulletFollowsTheModelTickByTick(
            @ForAll @DoubleRange(min = 0.9, max = 1) double retention,
            @ForAll @DoubleRange(min = -0.01, max = 0.01) @Scale(4) double push,
            @ForAll @DoubleRange(min = 0, max = 0.001) @Scale(5) double attraction,
            @ForAll @DoubleRange(min = -2, max = 1) double exponent)
            throws Exception {
        Traits traits = Movement.linear(Expression.of(0.3))
                .with(Trait.RETENTION, retention)
                .with(Trait.PUSH_Y, push)
                .with(Trait.POINT_X, 70)
                .with(Trait.ATTRACTION, attraction)
                .with(Trait.EXPONENT, exponent);
        Pattern pattern =
                new Pattern(List.of(new Routine(0, List.of(new Step.Fire(traits, null)))), 1, Staging.AS_WRITTEN);
        Vec3 place = Vec3.ZERO;
        Vec3 velocity = new Vec3(0, 0, 0.3f);
        for (int tick = 0; tick < 40; tick++) {
            place = place.plus(velocity);
            velocity = new Vec3(0, (float) push, 0).plus(velocity, (float) retention);
            Vec3 toPoint = new Vec3(70, 0, 0).minus(place);
            velocity = velocity.plus(
                    toPoint.unitOr(Vec3.ZERO), (float) (attraction * Math.pow(toPoint.length(), exponent)));
        }
        assertNear(new Range(pattern, 1).run(40).positions(), place);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "move = linear(7)             | 0  | 7",
                "move = accelerated(7, 3)     | 0  | 10",
                "move = asymptotic(30, 10, 1) | 0  | 20",
                "move = dampened(20, 0.5)     | 0  | 5",
                "push = {x = 4}               | 4  | 16",
                "turn = 90                    | 16 | 0",
                "run = function() wait(0.5) change{angle = -90, speed = 3} end | -3 | 0",
                "run = function() steer{angle = 90, speed = 5, over = 0.5} end | 5 | 0"
            })
    void afterOneSecondTheVelocityIsAsNamed(String keys, float vx, float vz) throws Exception {
        assertNear(harmless("spawn{" + keys + "}").run(60).velocities(), new Vec3(vx, 0, vz));
    }

    @Test
    void homingTurnsNoFasterThanItsRateAndKeepsItsSpeed() throws Exception {
        Vec3 velocity =
                harmless("spawn{angle = 90, homing = 30}").run(60).velocities().get(0);
        assertNear(List.of(velocity), new Vec3(16 * Trig.sin(60), 0, 8));
    }

    @Test
    void aSpinningShapeKeepsItsSize() throws Exception {
        assertNear(harmless("spawn{x = 10, spin = 90}").run(60).positions(), new Vec3(0, 10, 16));
    }

    @Test
    void aBulletFiresFromWhereItIs() throws Exception {
        Range range =
                harmless("spawn{angle = 90, speed = 30, run = function() wait(1) aimed{speed = 50} vanish() end}");
        assertNear(range.run(61).positions(), new Vec3(30, 0, 0));
        assertNear(range.velocities(), new Vec3(-30, 0, 40));
    }

    @Test
    void theLiftsPutAFlatPatternInThreeDimensions() throws Exception {
        String shot = " spawn{angle = 90, speed = 10}";
        assertNear(Range.of(shot).velocities(), new Vec3(10, 0, 0));
        assertNear(
                Range.of("pattern{lift = 'revolve', copies = 2}" + shot).velocities(),
                new Vec3(10, 0, 0),
                new Vec3(0, 10, 0));
        assertNear(
                Range.of("pattern{lift = 'curtain', drift = 7}" + shot + " spawn{speed = 3}")
                        .velocities(),
                new Vec3(10, 0, 7),
                new Vec3(0, -3, 7));
    }
}
