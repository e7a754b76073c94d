package darkstar.core.save;

import darkstar.core.content.Records;
import darkstar.core.state.Keyframe;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** The first field in which a replayed state differs from the recorded one. */
public record Difference(String field, String recorded, String replayed) {
    static Difference unreadable(Damage damage) {
        return new Difference("line " + damage.line(), "damaged: " + damage.cause(), "");
    }

    @Override
    public String toString() {
        return replayed.isEmpty()
                ? field + ", which is " + recorded
                : field + ": recorded " + recorded + ", replayed " + replayed;
    }

    /** Which simulation made each does not count. */
    static Optional<Difference> between(Keyframe recorded, Keyframe replayed) {
        if (recorded.forSimulation(replayed.simulation()).equals(replayed)) {
            return Optional.empty();
        }
        Map<String, Object> before = Records.leaves(recorded.forSimulation(replayed.simulation()));
        Map<String, Object> now = Records.leaves(replayed);
        return Stream.concat(before.keySet().stream(), now.keySet().stream())
                .filter(field -> !Objects.equals(before.get(field), now.get(field)))
                .findFirst()
                .map(field -> new Difference(
                        asInTheFile(field),
                        Objects.toString(before.get(field), "nothing"),
                        Objects.toString(now.get(field), "nothing")));
    }

    private static String asInTheFile(String field) {
        return field.replaceAll("([A-Z])", "_$1").toLowerCase(Locale.ROOT);
    }
}
