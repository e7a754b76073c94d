package darkstar.client.app;

import org.tinylog.Logger;

/** Logs the frame rate now and then, so that a log shows whether a machine keeps up. */
final class FrameRateLogger {
    private static final float SECONDS_BETWEEN_REPORTS = 10;

    private int frames;
    private float total;
    private float slowest;

    void add(float seconds) {
        frames++;
        total += seconds;
        slowest = Math.max(slowest, seconds);
        if (total >= SECONDS_BETWEEN_REPORTS) {
            Logger.info(
                    "Frames: {} a second, the slowest {} ms", Math.round(frames / total), Math.round(slowest * 1000));
            frames = 0;
            total = 0;
            slowest = 0;
        }
    }
}
