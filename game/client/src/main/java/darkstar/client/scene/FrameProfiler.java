package darkstar.client.scene;

import darkstar.render3d.scene.Lighting;
import darkstar.render3d.scene.Renderer;

/** Where a frame's time goes, and how much it draws. Times are the processor's: what a GPU does later shows as waiting. */
public final class FrameProfiler {
    /** The parts of a frame, in the order in which they run. */
    public enum Part {
        SIMULATION,
        SCENE,
        DRAWING,
        INTERFACE,
        WAITING
    }

    /** The share of each figure that one frame replaces. */
    private static final float SMOOTHING = 0.08f;

    private final float[] milliseconds = new float[Part.values().length];
    private final long[] nanoseconds = new long[milliseconds.length];
    private long lastLap = System.nanoTime();
    private int drawCalls;
    private int bullets;
    private int bodies;
    private int effects;

    /** Charges the time since the last lap to a part. */
    @SuppressWarnings("EnumOrdinal") // An EnumMap would box.
    public void lap(Part part) {
        long now = System.nanoTime();
        nanoseconds[part.ordinal()] += now - lastLap;
        lastLap = now;
    }

    public void beginFrame() {
        lap(Part.WAITING);
        for (int i = 0; i < milliseconds.length; i++) {
            milliseconds[i] += SMOOTHING * (Math.min(1000, nanoseconds[i] / 1e6f) - milliseconds[i]);
            nanoseconds[i] = 0;
        }
    }

    /** Renders, and returns the number of draw calls. */
    int render(Renderer renderer, Lighting lighting, float clock) {
        lap(Part.SCENE);
        drawCalls = renderer.render(lighting, clock);
        lap(Part.DRAWING);
        return drawCalls;
    }

    void count(int liveBullets, int otherBodies, int liveDecorations) {
        bullets = liveBullets;
        bodies = otherBodies;
        effects = liveDecorations;
    }

    @SuppressWarnings("EnumOrdinal")
    public float milliseconds(Part part) {
        return milliseconds[part.ordinal()];
    }

    public int drawCalls() {
        return drawCalls;
    }

    public int bullets() {
        return bullets;
    }

    /** The number of the match's entities other than bullets. */
    public int bodies() {
        return bodies;
    }

    /** The number of particles, flashes, debris pieces and captions. */
    public int effects() {
        return effects;
    }
}
