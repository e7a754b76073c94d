package darkstar.core.save;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import darkstar.core.content.Json;
import darkstar.core.state.Outcome;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.commons.io.input.BoundedInputStream;
import org.jspecify.annotations.Nullable;

/**
 * What a save's first and last lines say, unchecked. It is quick to read, so a search of a large folder opens only the
 * saves that it cannot rule out.
 *
 * @param series the score before this match
 * @param outcome null unless the last line ends the match
 */
record SaveOutline(
        Path path,
        long seed,
        Series series,
        JsonNode players,
        JsonNode rules,
        @Nullable Outcome outcome) {
    /** How much of a file's end is read. A longer last line counts as no outcome. */
    private static final int TAIL_BYTES = 64 << 10;

    record FirstLine(
            long seed,
            @Nullable Series series,
            @Nullable JsonNode players,
            @Nullable JsonNode rules) {}

    record LastLine(@Nullable Ending keyframe) {}

    record Ending(@Nullable Outcome outcome) {}

    /** Empty if the file cannot be read, or has no header. */
    static Optional<SaveOutline> read(Path path) {
        try (InputStream file = Files.newInputStream(path)) {
            FirstLine first = Json.MAPPER
                    .readerFor(FirstLine.class)
                    .without(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                    .readValue(BoundedInputStream.builder()
                            .setInputStream(file)
                            .setMaxCount(SaveLineReader.MAX_LINE_BYTES)
                            .get());
            return first == null || first.series() == null || first.players() == null || first.rules() == null
                    ? Optional.empty()
                    : Optional.of(new SaveOutline(
                            path, first.seed(), first.series(), first.players(), first.rules(), outcomeOf(path)));
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    /** Whether the match is over, and so is its series. */
    boolean isSettled() {
        return outcome != null
                && series.after(outcome).isDecided(rules.at("/match/best_of").asInt(Integer.MAX_VALUE));
    }

    /** Whether this is the next match of another's series. */
    boolean follows(SaveOutline earlier) {
        return earlier.outcome != null
                && seed == earlier.seed + 1
                && series.equals(earlier.series.after(earlier.outcome))
                && players.equals(earlier.players)
                && rules.equals(earlier.rules);
    }

    private static @Nullable Outcome outcomeOf(Path path) {
        try (InputStream file = Files.newInputStream(path)) {
            file.skipNBytes(Math.max(0, Files.size(path) - TAIL_BYTES));
            String tail = new String(file.readNBytes(TAIL_BYTES), StandardCharsets.UTF_8).stripTrailing();
            LastLine last = Json.MAPPER.readValue(tail.substring(tail.lastIndexOf('\n') + 1), LastLine.class);
            return last == null || last.keyframe() == null
                    ? null
                    : last.keyframe().outcome();
        } catch (IOException e) {
            return null;
        }
    }
}
