package darkstar.client.app;

/** Holds the frame rate down, even where a driver ignores vsync. Times are in nanoseconds. */
final class FramePacer {
    /** The rate of a window that nobody is using. It is the lowest at which the game still keeps real time. */
    static final int UNFOCUSED_RATE = 10;

    /** The rate of a screen that is watched from another window, as the Lab is from a text editor. */
    static final int WATCHED_RATE = 30;

    private static final long SECOND = 1_000_000_000;

    private long due;

    FramePacer(long now) {
        due = now;
    }

    /** The most frames a second for a focused window. It is a little over the display's rate, so that a working vsync sets the pace. */
    static int focusedRate(int displayRate, boolean vsync) {
        return vsync ? displayRate + 2 : 2 * displayRate;
    }

    /** How long to wait before the next frame. A late frame is made up for by the next one at most. */
    long waitAfterFrame(long now, int rate) {
        long period = SECOND / rate;
        due = Math.max(due + period, now - period);
        due = Math.min(due, now + period);
        return Math.max(0, due - now);
    }
}
