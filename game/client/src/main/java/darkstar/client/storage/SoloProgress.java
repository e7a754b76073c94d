package darkstar.client.storage;

import java.util.List;
import java.util.stream.Stream;

/**
 * What a lone player has done.
 *
 * @param welcomed whether the lessons have been offered
 * @param lessons the names of those completed
 */
public record SoloProgress(boolean welcomed, List<String> lessons, List<Best> best) {
    public static final SoloProgress NONE = new SoloProgress(false, List.of(), List.of());

    /** {@code stage} is a stage's title, which includes its options. */
    public record Best(String stage, int score) {}

    public SoloProgress {
        lessons = List.copyOf(lessons);
        best = List.copyOf(best);
    }

    public SoloProgress welcome() {
        return new SoloProgress(true, lessons, best);
    }

    public SoloProgress completing(String lesson) {
        return new SoloProgress(
                true,
                Stream.concat(lessons.stream(), Stream.of(lesson)).distinct().toList(),
                best);
    }

    public int bestAt(String stage) {
        return best.stream()
                .filter(entry -> stage.equals(entry.stage()))
                .mapToInt(Best::score)
                .max()
                .orElse(0);
    }

    public SoloProgress scoring(String stage, int score) {
        Stream<Best> others = best.stream().filter(entry -> !stage.equals(entry.stage()));
        return score <= bestAt(stage)
                ? this
                : new SoloProgress(
                        welcomed,
                        lessons,
                        Stream.concat(others, Stream.of(new Best(stage, score))).toList());
    }
}
