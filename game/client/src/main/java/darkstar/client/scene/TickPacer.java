package darkstar.client.scene;

import darkstar.danmaku.Body;
import java.util.function.BooleanSupplier;

/** Runs a match's fixed ticks as real time passes. The frame rate decides only when a tick runs, never what it does. */
public final class TickPacer {
    private float ticksDue;
    private boolean still = true;

    /**
     * Runs the ticks that are due.
     *
     * @param tick runs one, or returns false if the world holds still
     * @return how far the picture should be through the last tick, which is 1 only while the world holds still
     */
    public float run(float worldSeconds, BooleanSupplier tick) {
        // From rest one tick is due at once, so that even the briefest tap moves the world.
        for (ticksDue = still ? 1 : ticksDue + worldSeconds * Body.TICKS_PER_SECOND; ticksDue >= 1; ticksDue--) {
            still = !tick.getAsBoolean();
            if (still) {
                return 1;
            }
        }
        return ticksDue;
    }
}
