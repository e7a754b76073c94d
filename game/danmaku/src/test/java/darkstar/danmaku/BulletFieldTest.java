package darkstar.danmaku;

import static org.assertj.core.api.Assertions.assertThat;

import darkstar.danmaku.lua.LuaPattern;
import darkstar.danmaku.math.Vec3;
import darkstar.danmaku.pattern.Pattern;
import darkstar.ecs.Crew;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.FloatRange;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BulletFieldTest {
    @Property(seed = "1", tries = 100)
    void noBulletTunnelsThroughTheTarget(
            @ForAll @IntRange(min = 10, max = 50_000) int speed, @ForAll @FloatRange(min = -1.9f, max = 1.9f) float x)
            throws Exception {
        Range range = Range.of("spawn{x = " + x + ", speed = " + speed + "}").run(300);
        assertThat(range.damage).isEqualTo(4);
        assertThat(range.grazes).isZero();
        assertThat(range.field.isLive()).isFalse();
    }

    @Property(seed = "2", tries = 100)
    void anObstacleShieldsTheTargetAtAnySpeed(@ForAll @IntRange(min = 10, max = 50_000) int speed) throws Exception {
        Range range = Range.of("spawn{speed = " + speed + "} laser{}");
        range.obstacles.add(0, 0, 0, 30, 0, 0, 0, 2);
        assertThat(range.threats()).isEmpty();
        assertThat(range.run(300).damage).isZero();
    }

    @ParameterizedTest
    @CsvSource({"2.1, 1", "3.9, 1", "4.1, 0"})
    void aNearMissGrazesOnce(float x, int grazes) throws Exception {
        Range range = Range.of("spawn{x = " + x + "}").run(300);
        assertThat(range.grazes).isEqualTo(grazes);
        assertThat(range.damage).isZero();
    }

    @Test
    void bulletsPassThroughAnInvulnerableTarget() throws Exception {
        Range range = Range.of("spawn{} spawn{x = 3}");
        range.vulnerable = false;
        assertThat(range.run(200).field.count()).isEqualTo(2);
        assertThat(range.damage + range.grazes).isZero();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "spawn{speed = 60} spawn{x = 5} spawn{life = 1}",
                "spawn{angle = 40, homing = 60}",
                "spawn{x = 20, move = towards(0, {z = 40}, 1)}",
                "laser{angle = -30, turn = 20, life = 3}"
            })
    void aThreatSaysWhenItArrives(String script) throws Exception {
        Range range = Range.of(script);
        assertThat(range.threats()).hasSize(1);
        int ticks = (int) range.threats().get(0).ticks();
        assertThat(range.run(ticks - 2).damage).isZero();
        assertThat(range.run(4).damage).isPositive();
    }

    @Test
    void aLaserIsHarmlessAndStillUntilItsWarningEnds() throws Exception {
        Range range = Range.of("laser{warning = 1, life = 0.5, turn = 1}").run(60);
        assertThat(range.damage).isZero();
        assertThat(range.field.lasers().get(0).direction()).isEqualTo(new Vec3(0, 0, 1));
        assertThat(range.run(1).damage).isEqualTo(4);
        assertThat(range.run(29).field.isLive()).isFalse();
    }

    @Property(seed = "3", tries = 50)
    void noSweepSkipsTheTarget(@ForAll @IntRange(min = 20, max = 1800) int degreesASecond) throws Exception {
        assertThat(Range.of("laser{angle = -37, radius = 0.1, life = 2, turn = " + degreesASecond + "}")
                        .run(200)
                        .damage)
                .isPositive();
    }

    @Test
    void bulletsPastTheLimitAreDroppedLastFirst() throws Exception {
        Range range = new Range(LuaPattern.compile("spawn(9, function(i) return {x = i} end)"), 3);
        assertThat(range.positions()).extracting(Vec3::x).containsExactly(1f, 2f, 3f);
        assertThat(range.field.dropped()).isEqualTo(6);
    }

    @Test
    void aProgramThatRunsAwayInPlayIsStoppedAndItsBulletsFlyOn() throws Exception {
        Range range = Range.of("spawn{x = 9} loop(rank * 1e9, function() rand() end) spawn{}")
                .run(5);
        assertThat(range.field.fault()).get().asString().contains("too much happens in one tick");
        assertThat(range.field.count()).isEqualTo(1);
        assertThat(range.field.isFiring()).isFalse();

        range.field.play(LuaPattern.compile("ring{count = 5}"), new Emitter(Vec3.ZERO, Vec3.UP, 1, 4, 0, 7, 100));
        assertThat(range.run(1).field.count()).isEqualTo(6);
    }

    @Test
    void aLargeCurvingVolleyShowsItsThreatsBeforeItHasMoved() throws Exception {
        assertThat(Range.of("spawn(3000, function() return {aimed = true, homing = 5} end)")
                        .threats())
                .hasSizeBetween(1, 2048);
    }

    @Test
    void anyNumberOfThreadsGivesTheSameBits() throws Exception {
        Pattern storm = LuaPattern.compile("""
            for i = 1, 3 do
              sphere{count = 9000, speed = 30 + i, life = 1.2 + i / 5}
              sphere{count = 9000, turn = 9, homing = 20, move = towards(35, {z = 50}, 2, -0.5)}
              wait(0.1)
            end""");
        List<List<Object>> outcomes = new ArrayList<>();
        for (int helpers : new int[] {0, 1, 7}) {
            ForkJoinPool pool = new ForkJoinPool(Math.max(1, helpers));
            Range range = new Range(storm, 100_000, helpers == 0 ? Crew.alone() : new Crew(pool));
            range.obstacles.add(0, 9, 0, 20, 0, 0, 0, 5);
            range.run(100);
            pool.shutdown();
            assertThat(List.of(range.damage, range.field.count() - 20_000)).allMatch(figure -> figure > 0);
            outcomes.add(List.of(
                    range.damage,
                    range.grazes,
                    range.positions().hashCode(),
                    range.velocities().hashCode()));
        }
        assertThat(outcomes).containsOnly(outcomes.get(0));
    }

    @Test
    void amongVeryManyCurvingBulletsTheNearThreatIsStillFound() throws Exception {
        Range range = Range.of(
                        "sphere{count = 30000, z = -200, move = dampened(90, 0.1)} wait(0.5) spawn{angle = 40, homing = 60}")
                .run(40);
        assertThat(range.threats()).hasSize(1);
    }

    @Test
    void aSteadyTickOfAHundredThousandBulletsAllocatesNothing() throws Exception {
        Range range = Range.of("""
                pattern{duration = 20}
                while true do
                  sphere{count = 9000, life = 0.2, x = 90}
                  ring{count = 500, life = 0.2, turn = 9, homing = 9, move = towards(9, {y = 9}, 2, -1.5)}
                  ring{count = 50, run = function() wait(0.1) steer{speed = 1, over = 1} aimed{life = 0.1} vanish() end}
                  laser{warning = 0.1, life = 0.1, turn = 9, angle = 90}
                  wait(1 / 60)
                end""");
        range.obstacles.add(0, 92, 2, 0, 0, 0, 0, 1);
        // The best of several spells, since growing and the JIT's own work each allocate once.
        long fewestBytes = Long.MAX_VALUE;
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        for (int spell = 0; spell < 10; spell++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            range.run(12);
            fewestBytes = Math.min(fewestBytes, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(range.field.count()).isGreaterThan(100_000);
        assertThat(fewestBytes).isZero();
    }
}
