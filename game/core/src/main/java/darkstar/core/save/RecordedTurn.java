package darkstar.core.save;

import darkstar.core.match.Command;
import darkstar.core.state.Keyframe;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One turn of a recording.
 *
 * @param end null for the turn that was under way when recording stopped
 */
public record RecordedTurn(
        Keyframe start, List<Command> commands, @Nullable HashedKeyframe end) {
    public int number() {
        return start.turn();
    }
}
