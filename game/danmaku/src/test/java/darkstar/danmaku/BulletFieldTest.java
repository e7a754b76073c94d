package darkstar.danmaku;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import darkstar.danmaku.math.Vec3;
import java.lang.management.ManagementFactory;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.FloatRange;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BulletFieldTest {
    @Property(seed = "1", tries = 100)
    void noBulletTunnelsThroughTheTarget(
            @ForAll @IntRange(min = 10, max = 50_000) int speed, @ForAll @FloatRange(min = -1.9f, max = 1.9f) float x)
            throws Exception {
        Range range = new Range("{'fire': {'x': " + x + ", 'speed': " + speed + "}}").run(300);
        assertThat(range.damage).isEqualTo(4);
        assertThat(range.grazes).isZero();
        assertThat(range.field.isLive()).isFalse();
    }

    @Property(seed = "2", tries = 100)
    void anObstacleShieldsTheTargetAtAnySpeed(@ForAll @IntRange(min = 10, max = 50_000) int speed) throws Exception {
        Range range = new Range("{'fire': {'speed': " + speed + "}}");
        range.obstacles.add(0, 0, 0, -30, 0, 0, 0, 2);
        assertThat(range.field.threats(new Vec3(0, 0, -40), 1, range.obstacles)).isEmpty();
        assertThat(range.run(300).damage).isZero();
    }

    @ParameterizedTest
    @CsvSource({"2.1, 1", "3.9, 1", "4.1, 0"})
    void aNearMissGrazesOnce(float x, int grazes) throws Exception {
        Range range = new Range("{'fire': {'x': " + x + "}}").run(300);
        assertThat(range.grazes).isEqualTo(grazes);
        assertThat(range.damage).isZero();
    }

    @Test
    void bulletsPassThroughAnInvulnerableTarget() throws Exception {
        Range range = new Range("{'fire': {}}, {'fire': {'x': 3}}");
        range.vulnerable = false;
        range.run(200);
        assertThat(range.field.count()).isEqualTo(2);
        assertThat(range.damage + range.grazes).isZero();
    }

    @Test
    void aThreatSaysWhenItArrives() throws Exception {
        Range range = new Range("{'fire': {'speed': 60}}, {'fire': {'x': 5}}, {'fire': {'seconds': 1}}");
        assertThat(range.field.threats(new Vec3(0, 0, -40), 1, range.obstacles))
                .singleElement()
                .satisfies(threat -> assertThat(threat.ticks()).isCloseTo(38, within(0.01f)));
    }

    @Test
    void bulletsPastTheLimitAreDroppedLastFirst() throws Exception {
        Range range = new Range("{'repeat': 9, 'as': 'i', 'steps': [{'fire': {'x': 'i'}}]}", 3);
        assertThat(range.positions()).extracting(Vec3::x).containsExactly(0f, 1f, 2f);
    }

    @Test
    void aSteadyTickAllocatesNothing() throws Exception {
        Range range = new Range(
                "{'repeat': 9999, 'steps': [{'fire': {'yaw': '90 + rand * 90', 'seconds': 1}}, {'wait': 0.02}]}");
        range.obstacles.add(0, 8, 0, 8, 0, 0, 0, 3);
        // The best of several spells, since growing and the JIT's own work each allocate once.
        long fewestBytes = Long.MAX_VALUE;
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        for (int spell = 0; spell < 15; spell++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            range.run(300);
            fewestBytes = Math.min(fewestBytes, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(range.field.count()).isPositive();
        assertThat(fewestBytes).isZero();
    }
}
