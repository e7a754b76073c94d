package darkstar.client.input;

/**
 * Turns scrolling into whole steps. A notched wheel sends whole numbers. A trackpad sends a fraction in every frame of a swipe,
 * and a Mac's wheel a tenth for one slow notch.
 */
final class WheelSteps {
    /** A pause this long ends a swipe. */
    private static final float SECONDS_BETWEEN_SWIPES = 0.2f;

    private float secondsStill = SECONDS_BETWEEN_SWIPES;
    private boolean fractional;
    private float remainder;
    private int rows;
    private int pages;

    /** Call it once a frame, with that frame's scrolling. */
    void advance(float notches, float seconds) {
        if (notches == 0) {
            secondsStill += seconds;
            rows = 0;
            pages = 0;
            return;
        }
        boolean begins = secondsStill >= SECONDS_BETWEEN_SWIPES;
        secondsStill = 0;
        fractional = (fractional && !begins) || notches % 1 != 0;
        // The least movement is a first step.
        remainder = begins ? Math.copySign(Math.max(1, Math.abs(notches)), notches) : remainder + notches;
        rows = (int) remainder;
        remainder -= rows;
        pages = begins || !fractional ? Integer.signum(rows) : 0;
    }

    int rows() {
        return rows;
    }

    int pages() {
        return pages;
    }
}
