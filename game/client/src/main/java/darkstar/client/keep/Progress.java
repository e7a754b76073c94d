package darkstar.client.keep;

import java.util.List;
import java.util.stream.Stream;

/**
 * What a lone player has done.
 *
 * @param welcomed whether the lessons have been offered
 * @param lessons the names of those completed
 */
public record Progress(boolean welcomed, List<String> lessons, List<Best> best) {
    public static final Progress NONE = new Progress(false, List.of(), List.of());

    /** {@code stage} is a stage's title, which includes its options. */
    public record Best(String stage, int score) {}

    public Progress {
        lessons = List.copyOf(lessons);
        best = List.copyOf(best);
    }

    public Progress welcome() {
        return new Progress(true, lessons, best);
    }

    public Progress completing(String lesson) {
        return new Progress(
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

    public Progress scoring(String stage, int score) {
        Stream<Best> others = best.stream().filter(entry -> !stage.equals(entry.stage()));
        return score <= bestAt(stage)
                ? this
                : new Progress(
                        welcomed,
                        lessons,
                        Stream.concat(others, Stream.of(new Best(stage, score))).toList());
    }
}
