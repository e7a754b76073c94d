package darkstar.core.save;

/**
 * A line of a save that is not as the game wrote it.
 *
 * @param turn the turn that the line belongs to
 * @param cause what is wrong with the line, as a clause
 * @param difference what {@code verify} reports
 */
public record DamagedLine(int line, int turn, String cause, Effect effect, StateDifference difference) {
    public enum Effect {
        /** The line is skipped, with all that follows it up to the next keyframe. */
        TURN_LOST,
        /** The line is a keyframe that is used all the same, so that verifying can name the edited field. */
        KEYFRAME_KEPT,
        /** The line comes after the end of the match, and is skipped. */
        IGNORED
    }

    static DamagedLine unreadable(int line, int turn, String cause, Effect effect) {
        return new DamagedLine(line, turn, cause, effect, new StateDifference("line " + line, "damaged: " + cause, ""));
    }
}
