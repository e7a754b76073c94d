package darkstar.client.app;

import darkstar.client.scene.materials.GraphicsQuality;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Chooses what {@code auto} quality means, from how long frames take. It steps down while they are slow, first in quality and
 * then in resolution. It never hunts: a step that it has left is tried again only once.
 */
final class AutoQuality {
    /** {@code resolution} is the share of the window's pixels that is drawn, across and up. */
    record Step(GraphicsQuality quality, float resolution) {}

    private static final List<Step> STEPS = List.of(
            new Step(GraphicsQuality.HIGH, 1),
            new Step(GraphicsQuality.MEDIUM, 1),
            new Step(GraphicsQuality.LOW, 1),
            new Step(GraphicsQuality.LOW, 0.7f),
            new Step(GraphicsQuality.LOW, 0.5f));

    /** Frames are judged in spans of this many seconds, and at least this many frames. */
    private static final float SPAN_SECONDS = 3;

    private static final int SPAN_FRAMES = 8;

    /** A span is slow only if this share of its frames is, so that a few stalls change nothing. */
    private static final float SLOW_SHARE = 0.8f;

    private static final int SMOOTH_SPANS_BEFORE_RETRY = 20;

    /** If the lowest step's frames take more than this share of the first slow one's, drawing is not what is slow. */
    private static final float NO_GAIN = 0.9f;

    private final int best;
    private final float slowSeconds;
    private final Set<Integer> retried = new HashSet<>();
    private int step;
    private int pixels;
    private float elapsed;
    private float quickest;
    private int frames;
    private int slowFrames;
    private int smoothSpans;

    /** Where the present run of slow spans began, and its quickest frame there, or 0 if the last span was not slow. */
    private int firstSlowStep;

    private float firstSlowSeconds;

    /** Frames up to this long were no quicker at the lowest step, so they do not count as slow. */
    private float unavoidableSeconds;

    /** A processor that does the drawing starts at low quality, and is allowed a lower rate. */
    AutoQuality(boolean software) {
        best = STEPS.indexOf(new Step(GraphicsQuality.AUTO.on(software), 1));
        step = best;
        slowSeconds = 1f / (software ? 15 : 40);
    }

    Step step() {
        return STEPS.get(step);
    }

    /** Takes a frame that nothing else held up, and returns whether the step has changed. */
    boolean add(float seconds, int windowPixels) {
        int before = step;
        if (Math.abs(windowPixels - pixels) > pixels / 4) {
            startOver(windowPixels);
        }
        quickest = frames == 0 ? seconds : Math.min(quickest, seconds);
        elapsed += seconds;
        frames++;
        slowFrames += seconds > Math.max(slowSeconds, unavoidableSeconds) ? 1 : 0;
        if (elapsed >= SPAN_SECONDS && frames >= SPAN_FRAMES) {
            if (slowFrames >= SLOW_SHARE * frames) {
                afterSlowSpan();
            } else {
                afterOtherSpan();
            }
            beginSpan();
        }
        return step != before;
    }

    /** A much smaller window deserves a fresh start, and a larger one can only be slower. */
    private void startOver(int windowPixels) {
        if (windowPixels < pixels) {
            step = best;
            retried.clear();
        }
        pixels = windowPixels;
        unavoidableSeconds = 0;
        firstSlowSeconds = 0;
        beginSpan();
    }

    private void afterSlowSpan() {
        smoothSpans = 0;
        if (firstSlowSeconds == 0) {
            firstSlowStep = step;
            firstSlowSeconds = quickest;
        }
        if (step < STEPS.size() - 1) {
            step++;
        } else if (quickest > NO_GAIN * firstSlowSeconds) {
            step = firstSlowStep;
            unavoidableSeconds = 1.5f * elapsed / frames;
            firstSlowSeconds = 0;
        }
    }

    private void afterOtherSpan() {
        firstSlowSeconds = 0;
        smoothSpans = slowFrames <= frames / 10 ? smoothSpans + 1 : 0;
        if (smoothSpans >= SMOOTH_SPANS_BEFORE_RETRY && step > best && retried.add(step - 1)) {
            step--;
            smoothSpans = 0;
        }
    }

    private void beginSpan() {
        elapsed = 0;
        frames = 0;
        slowFrames = 0;
    }
}
