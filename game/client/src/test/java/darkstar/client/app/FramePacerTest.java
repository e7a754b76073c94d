package darkstar.client.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FramePacerTest {
    private static final long MILLISECOND = 1_000_000;

    @ParameterizedTest
    @CsvSource({"62, 1, 62", "62, 15, 62", "10, 3, 10", "62, 40, 25"})
    void framesComeAtTheRateUnlessTheyAreTooSlowForIt(int rate, int millisecondsAFrame, int expected) {
        FramePacer pacer = new FramePacer(0);
        int frames = 0;
        for (long now = 0; now < 10_000 * MILLISECOND; frames++) {
            now += millisecondsAFrame * MILLISECOND;
            // A sleep is in whole milliseconds.
            now += pacer.waitAfterFrame(now, rate) / MILLISECOND * MILLISECOND;
        }
        assertThat(frames).isCloseTo(10 * expected, within(2));
    }

    @Test
    void aStallIsNotFollowedByABurst() {
        FramePacer pacer = new FramePacer(0);
        long afterStall = 5000 * MILLISECOND;
        assertThat(LongStream.range(0, 3)
                        .map(frame -> pacer.waitAfterFrame(afterStall, 50))
                        .toArray())
                .containsExactly(0, 0, 20 * MILLISECOND);
    }

    @Test
    void aWorkingVsyncIsNeverWaitedFor() {
        FramePacer pacer = new FramePacer(0);
        for (long frame = 1; frame < 600; frame++) {
            assertThat(pacer.waitAfterFrame(frame * 1000 * MILLISECOND / 60, FramePacer.focusedRate(60, true)))
                    .isZero();
        }
    }
}
