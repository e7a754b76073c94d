package darkstar.core.bot;

import darkstar.core.match.Command;
import darkstar.core.match.Match;

/** A source of commands for whichever side is active. */
@FunctionalInterface
public interface Bot {
    /** A legal command, for a match that is neither busy nor over. */
    Command decide(Match match);

    /** Aims well enough to be a threat, mines now and then, and dodges late. */
    static Bot rookie() {
        return match -> new Rookie(match).decide();
    }
}
