package darkstar.core.trial;

import darkstar.core.content.Content;
import darkstar.core.content.Trial;
import darkstar.core.content.TrialStep;
import darkstar.core.match.Setup;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What playing a trial's recorded solution shows.
 *
 * @param forgiving whether it still earns three stars with every aim off by {@link #TOLERANCE} to the left, right, up or down
 */
public record TrialCheck(TrialScore score, boolean forgiving) {
    /** In degrees: one tap of an arrow key. */
    public static final float TOLERANCE = 0.5f;

    public static TrialCheck of(Trial trial, Content content) {
        Setup setup = TrialSetup.of(trial, content);
        boolean forgiving = Stream.of(-TOLERANCE, TOLERANCE)
                .flatMap(error -> Stream.of(turned(trial, error, 0), turned(trial, 0, error)))
                .allMatch(sloppy -> TrialSolution.score(sloppy, setup).stars() == TrialScore.MOST_STARS);
        return new TrialCheck(TrialSolution.score(trial, setup), forgiving);
    }

    /** Names the first step of the solution that the game refuses, which is often why it fails. */
    public static Optional<String> refusedStep(Trial trial, Content content) {
        return TrialSolution.firstRefusal(trial, TrialSetup.of(trial, content));
    }

    public boolean isOk() {
        return score.stars() == TrialScore.MOST_STARS;
    }

    private static Trial turned(Trial trial, float right, float up) {
        return trial.solvedBy(trial.solution().stream()
                .map(step -> step.verb() != TrialStep.Verb.FIRE
                        ? step
                        : new TrialStep(
                                step.verb(),
                                List.of(
                                        step.numbers().get(0) + right,
                                        step.numbers().get(1) + up,
                                        step.numbers().get(2)),
                                step.weapon()))
                .toList());
    }
}
