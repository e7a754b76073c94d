package darkstar.client.trial;

import darkstar.core.bot.Player;
import darkstar.core.content.Trial;

/** Says which trial is played, by whom, and what comes of an attempt. */
interface TrialHost {
    /**
     * What the result card adds.
     *
     * @param headline empty for the usual one
     * @param onward the label of the button that leads on, or empty if there is none
     */
    record Verdict(String headline, String note, String onward, Runnable action) {
        static final Verdict NONE = new Verdict("", "", () -> {});

        Verdict(String note, String onward, Runnable action) {
            this("", note, onward, action);
        }
    }

    Trial trial();

    /** The line over the trial's name, such as "Banks · 2 of 6". */
    String caption();

    /** Called once for each attempt that a person plays to its end. */
    Verdict finish(Attempt attempt);

    default Player pilot() {
        return Attempt.LONE_PILOT;
    }

    /** A contest allows one attempt, and gives no help. */
    default boolean isContest() {
        return false;
    }

    /** Whether a contest has had its last attempt. */
    default boolean isDecided() {
        return false;
    }

    /** A line that stays in view, such as a contest's score, or empty. */
    default String status() {
        return "";
    }

    /** Called in each frame. It says whether {@link #trial} has changed. */
    default boolean reload() {
        return false;
    }

    /** What is wrong with the trial's file, or empty. */
    default String fault() {
        return "";
    }
}
