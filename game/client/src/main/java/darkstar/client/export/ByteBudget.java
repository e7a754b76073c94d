package darkstar.client.export;

/** Keeps a film within a number of bytes a second. A writer lowers its quality as the debt grows, and at the limit drops frames. */
final class ByteBudget {
    /** How far a film may run ahead of its allowance, and how much it may save up, in seconds of that allowance. */
    private static final float MOST_DEBT = 0.6f;

    private static final float MOST_SAVED = 2;

    private final int bytesASecond;
    private float debt;

    ByteBudget(int bytesASecond) {
        this.bytesASecond = bytesASecond;
    }

    /** Counts a frame's time, and says whether the frame can be afforded. */
    boolean admitFrame() {
        debt = Math.max(-MOST_SAVED, debt - 1f / FilmFormat.FRAMES_A_SECOND);
        return debt < MOST_DEBT;
    }

    void spend(long bytes) {
        debt += (float) bytes / bytesASecond;
    }

    /** From 0, with nothing owed, to 1 where frames are about to be dropped. */
    float pressure() {
        return Math.max(0, Math.min(1, debt / MOST_DEBT));
    }
}
