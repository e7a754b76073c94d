package darkstar.client.app;

import static org.assertj.core.api.Assertions.assertThat;

import darkstar.client.scene.materials.GraphicsQuality;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;

class AutoQualityTest {
    private static final int PIXELS = 1920 * 1080;
    private static final AutoQuality.Step HIGH = new AutoQuality.Step(GraphicsQuality.HIGH, 1);
    private static final AutoQuality.Step MEDIUM = new AutoQuality.Step(GraphicsQuality.MEDIUM, 1);
    private static final AutoQuality.Step LOW = new AutoQuality.Step(GraphicsQuality.LOW, 1);

    private final AutoQuality auto = new AutoQuality(false);

    @Test
    void itLowersTheQualityAndThenTheResolution() {
        assertThat(play(
                        30,
                        PIXELS,
                        step -> (step.quality() == GraphicsQuality.LOW ? 0.04 : 0.09)
                                * step.resolution()
                                * step.resolution()))
                .containsExactly(MEDIUM, LOW, new AutoQuality.Step(GraphicsQuality.LOW, 0.7f));
    }

    @Test
    void aMachineOnTheEdgeTriesAgainOnceAndThenSettles() {
        assertThat(play(3600, PIXELS, step -> step.equals(HIGH) ? 0.033 : 0.0167))
                .containsExactly(MEDIUM, HIGH, MEDIUM);
    }

    @Test
    void aBusyMomentIsRecoveredFrom() {
        play(4, PIXELS, step -> 0.05);
        assertThat(auto.step()).isEqualTo(MEDIUM);
        assertThat(play(120, PIXELS, step -> 0.0167)).containsExactly(HIGH);
    }

    @Test
    void stallsNowAndThenChangeNothing() {
        int[] frame = {0};
        assertThat(play(600, PIXELS, step -> frame[0]++ % 3 == 0 ? 0.2 : 0.0167))
                .isEmpty();
    }

    @Test
    void ifLessDrawingDoesNotHelpTheQualityComesBackAndStays() {
        assertThat(play(3600, PIXELS, step -> 1 / 30.0)).hasSize(5).endsWith(HIGH);
    }

    @Test
    void aSmallerWindowStartsAfresh() {
        play(4, PIXELS, step -> 0.05);
        assertThat(play(10, PIXELS / 2, step -> 0.0167)).containsExactly(HIGH);
    }

    @Test
    void aProcessorThatDrawsStartsLow() {
        assertThat(new AutoQuality(true).step()).isEqualTo(LOW);
    }

    /** Returns each step that it changes to. */
    private List<AutoQuality.Step> play(double seconds, int pixels, ToDoubleFunction<AutoQuality.Step> frameSeconds) {
        List<AutoQuality.Step> changes = new ArrayList<>();
        double played = 0;
        while (played < seconds) {
            double frame = frameSeconds.applyAsDouble(auto.step());
            played += frame;
            if (auto.add((float) frame, pixels)) {
                changes.add(auto.step());
            }
        }
        return changes;
    }
}
