package darkstar.core.advice;

import darkstar.core.match.Match;
import darkstar.core.state.Aim;
import java.util.List;
import java.util.stream.Collectors;

/**
 * What to change after a miss, found by flying changed shots.
 *
 * @param changes at most two; none if no small change brings the shot nearer
 */
public record MissAdvice(List<AimChange> changes) {

    /** Advice on an aim of the active ship, from where it is now. Call it between ticks. */
    public static MissAdvice on(Aim aim, boolean carrier, Match match) {
        return new MissAdvice(new AimChangeSearch(match, aim, carrier).best());
    }

    /** Such as "Try a little left, and a touch higher". */
    public String words() {
        return changes.isEmpty()
                ? "No small change helps: try another route"
                : "Try " + changes.stream().map(AimChange::words).collect(Collectors.joining(", and "));
    }
}
