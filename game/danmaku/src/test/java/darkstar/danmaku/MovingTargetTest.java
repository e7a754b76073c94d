package darkstar.danmaku;

import static org.assertj.core.api.Assertions.assertThat;

import darkstar.danmaku.math.Vec3;
import org.junit.jupiter.api.Test;

/** The Lua calls that answer a target's flight. */
class MovingTargetTest {
    private static final Vec3 SIDEWAYS = new Vec3(10, 0, 0);

    @Test
    void aLedShotHitsATargetThatKeepsGoingAndAnAimedOneMisses() throws Exception {
        String led = "local angle, pitch = lead{speed = 30} spawn{angle = angle, pitch = pitch, speed = 30}";
        assertThat(Range.of(led).fly(SIDEWAYS, 200).damage).isEqualTo(4);
        assertThat(Range.of(led).fly(SIDEWAYS, 30).run(170).damage).isZero();
        assertThat(Range.of("aimed{speed = 30}").fly(SIDEWAYS, 200).damage).isZero();
    }

    @Test
    void anEmitterFollowsOnlyBeyondItsSlack() throws Exception {
        String script = "follow{slack = 12} wait(4) spawn{speed = 0}";
        Range.assertNear(Range.of(script).fly(SIDEWAYS, 60).run(200).positions(), Vec3.ZERO);
        Range.assertNear(Range.of(script).fly(SIDEWAYS, 180).run(80).positions(), new Vec3(18, 0, 0));
    }

    @Test
    void onlyATargetThatStraysIsSniped() throws Exception {
        assertThat(Range.of("snipe{beyond = 15}").fly(SIDEWAYS, 60).run(340).damage)
                .isZero();
        assertThat(Range.of("snipe{beyond = 15}").fly(SIDEWAYS, 400).damage).isPositive();
    }
}
