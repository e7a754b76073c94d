package darkstar.core.save;

import darkstar.core.content.RecordComponentAccess;
import darkstar.core.match.Command;
import darkstar.core.state.Keyframe;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A keyframe's line in a save.
 *
 * @param hash the keyframe's, as it was when written
 * @param commandsHash that of the commands which led here; it catches a change to one that leaves no other trace
 */
public record HashedKeyframe(Keyframe keyframe, String hash, String commandsHash) {
    static HashedKeyframe of(Keyframe keyframe, List<Command> commands) {
        return new HashedKeyframe(keyframe, keyframe.hash(), hashOf(commands));
    }

    static String hashOf(List<Command> commands) {
        Map<String, Object> leaves = new LinkedHashMap<>();
        for (int i = 0; i < commands.size(); i++) {
            String place = i + ".";
            RecordComponentAccess.leaves((Record) commands.get(i))
                    .forEach((path, value) -> leaves.put(place + path, value));
        }
        leaves.put("size", commands.size());
        return RecordComponentAccess.hash(leaves);
    }
}
