package darkstar.core.save;

import java.util.Locale;

/** A part of a save that verifying can neither confirm nor refute, within a range of turns. */
public record UnverifiedPart(Part part, int firstTurn, int lastTurn) {
    public enum Part {
        OPENING("the opening, since the first keyframe is missing"),
        HASHES("the hashes, which another simulation wrote"),
        GAP("the play, which is damaged or missing"),
        COMMANDS("the commands, since no keyframe follows them"),
        VOIDED_COMMANDS("the commands that a restart voided"),
        BOOKMARK("the bookmark's tick and timer, which no hash covers"),
        TORN_LINE("the last line, which was cut short"),
        SERIES("the series' score before this match, which comes from other saves");

        private final String description;

        Part(String description) {
            this.description = description;
        }

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** Such as "turns 1 to 4: the hashes, which another simulation wrote". */
    public String describe() {
        return (firstTurn == lastTurn ? "turn " + firstTurn : "turns " + firstTurn + " to " + lastTurn) + ": "
                + part.description;
    }
}
