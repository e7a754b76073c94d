package darkstar.core.save;

import darkstar.core.content.RecordComponentAccess;
import darkstar.core.state.Keyframe;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** The first field in which a replayed state differs from the recorded one. */
public record StateDifference(String field, String recorded, String replayed) {
    @Override
    public String toString() {
        return replayed.isEmpty()
                ? field + ", which is " + recorded
                : field + ": recorded " + recorded + ", replayed " + replayed;
    }

    /** Compares two keyframes, whichever simulation made each. */
    static Optional<StateDifference> between(Keyframe recorded, Keyframe replayed) {
        return betweenRecords(recorded.forSimulation(replayed.simulation()), replayed);
    }

    static Optional<StateDifference> betweenRecords(Record recorded, Record replayed) {
        if (recorded.equals(replayed)) {
            return Optional.empty();
        }
        Map<String, Object> before = RecordComponentAccess.leavesWithDefaults(recorded);
        Map<String, Object> now = RecordComponentAccess.leavesWithDefaults(replayed);
        return Stream.concat(before.keySet().stream(), now.keySet().stream())
                .filter(field -> !Objects.equals(before.get(field), now.get(field)))
                .findFirst()
                .map(field -> new StateDifference(
                        asInTheFile(field),
                        Objects.toString(before.get(field), "nothing"),
                        Objects.toString(now.get(field), "nothing")));
    }

    private static String asInTheFile(String field) {
        return field.replaceAll("([A-Z])", "_$1").toLowerCase(Locale.ROOT);
    }
}
