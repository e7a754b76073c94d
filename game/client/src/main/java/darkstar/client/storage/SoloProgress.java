package darkstar.client.storage;

import darkstar.core.content.AbsentInOlderSaves;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The player's completed lessons, best scores, and how far they have come in each stage.
 *
 * @param welcomed whether the lessons have been offered
 * @param lessons the names of those completed
 */
public record SoloProgress(
        boolean welcomed,
        List<String> lessons,
        List<Best> best,
        @AbsentInOlderSaves List<Reached> reached) {
    public static final SoloProgress NONE = new SoloProgress(false, List.of(), List.of(), List.of());

    /**
     * One stage's best score.
     *
     * @param stage the stage's title, for people who read the file and for version 1.0, which knows nothing else
     * @param id the stage's {@link StageIdentity#id}, or null in an entry that version 1.0 wrote
     */
    public record Best(String stage, @Nullable String id, int score) {
        public Best {
            stage = Objects.requireNonNullElse(stage, "");
        }

        boolean belongsTo(StageIdentity identity) {
            return id == null ? TitleOnlyScores.mayBelongTo(stage, identity) : id.equals(identity.id());
        }
    }

    /** How many of a stage's parts have been begun, and so can be practised. */
    public record Reached(@Nullable String id, int parts) {}

    public SoloProgress {
        reached = List.copyOf(reached);
        lessons = List.copyOf(lessons);
        best = List.copyOf(best);
    }

    public SoloProgress welcome() {
        return new SoloProgress(true, lessons, best, reached);
    }

    public SoloProgress completing(String lesson) {
        return new SoloProgress(
                true,
                Stream.concat(lessons.stream(), Stream.of(lesson)).distinct().toList(),
                best,
                reached);
    }

    /** The best score at a stage, or 0 if it has none. */
    public int bestAt(StageIdentity stage) {
        return best.stream()
                .filter(entry -> entry.belongsTo(stage))
                .mapToInt(Best::score)
                .max()
                .orElse(0);
    }

    /** Records a run's score if it is the stage's best. A title-only score that it beats is kept, as it may be another stage's. */
    public SoloProgress scoring(StageIdentity stage, int score) {
        if (score <= bestAt(stage)) {
            return this;
        }
        Stream<Best> others = best.stream().filter(entry -> !stage.id().equals(entry.id()));
        return new SoloProgress(
                welcomed,
                lessons,
                Stream.concat(others, Stream.of(new Best(stage.title(), stage.id(), score)))
                        .toList(),
                reached);
    }

    public int partsReached(StageIdentity stage) {
        return reached.stream()
                .filter(entry -> stage.id().equals(entry.id()))
                .mapToInt(Reached::parts)
                .max()
                .orElse(0);
    }

    public SoloProgress reaching(StageIdentity stage, int parts) {
        if (parts <= partsReached(stage)) {
            return this;
        }
        Stream<Reached> others = reached.stream().filter(entry -> !stage.id().equals(entry.id()));
        return new SoloProgress(
                welcomed,
                lessons,
                best,
                Stream.concat(others, Stream.of(new Reached(stage.id(), parts))).toList());
    }
}
