package darkstar.client.storage;

import darkstar.core.trial.TrialScore;
import java.util.List;
import java.util.stream.Stream;

/**
 * The player's stars in the trials.
 *
 * @param told the ids of the faces whose story has been shown, and {@link #ENDING} once that has
 */
public record TrialProgress(List<Best> best, List<String> told) {
    public static final TrialProgress NONE = new TrialProgress(List.of(), List.of());
    /** No face can have this id. */
    public static final String ENDING = "the ending";

    public record Best(String trial, int stars) {}

    public TrialProgress {
        best = List.copyOf(best);
        told = List.copyOf(told);
    }

    /** An edited file may hold any number, so it is held to what a trial can earn. */
    public int stars(String trial) {
        return best.stream()
                .filter(entry -> trial.equals(entry.trial()))
                .mapToInt(entry -> Math.min(entry.stars(), TrialScore.MOST_STARS))
                .reduce(0, Math::max);
    }

    /** Fewer stars than before change nothing. */
    public TrialProgress earning(String trial, int stars) {
        Stream<Best> others = best.stream().filter(entry -> !trial.equals(entry.trial()));
        return stars <= stars(trial)
                ? this
                : new TrialProgress(
                        Stream.concat(others, Stream.of(new Best(trial, stars))).toList(), told);
    }

    public TrialProgress telling(String story) {
        return new TrialProgress(
                best, Stream.concat(told.stream(), Stream.of(story)).distinct().toList());
    }
}
