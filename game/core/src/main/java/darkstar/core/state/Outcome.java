package darkstar.core.state;

import darkstar.core.content.AbsentInOlderSaves;
import org.jspecify.annotations.Nullable;

/**
 * How a match ended.
 *
 * @param winner null for a draw
 * @param implosion whether the star imploded, which takes both ships of a duel and wins a stage
 */
public record Outcome(
        @Nullable Side winner,
        boolean implosion,
        @AbsentInOlderSaves boolean conceded) {
    /** An outcome that was played for. */
    public Outcome(@Nullable Side winner, boolean implosion) {
        this(winner, implosion, false);
    }
}
