package darkstar.core.lesson;

import darkstar.core.match.Event;
import darkstar.core.match.Match;
import darkstar.core.match.Phase;
import darkstar.core.state.Pilot;
import darkstar.core.state.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Watches a lesson's match, and knows which step the pupil is on. The pupil is the first pilot. */
public final class LessonProgress {
    private final Match match;
    private final List<LessonStep> steps;
    private final List<Event> events = new ArrayList<>();

    private int step;
    private int stepBegan;
    private @Nullable String setback;

    public LessonProgress(Match match, List<LessonStep> steps) {
        this.match = match;
        this.steps = steps;
        match.listen(events::add);
    }

    /** Call it between ticks. */
    public void check() {
        while (setback == null && !isPassed()) {
            if (!steps.get(step).goal().test(this)) {
                setback = steps.get(step)
                        .setback()
                        .apply(this)
                        .orElse(match.phase() == Phase.OVER ? "The match is over, and not won." : null);
                return;
            }
            step++;
            stepBegan = match.turnTicks();
        }
    }

    public boolean isPassed() {
        return step == steps.size();
    }

    /** Why the lesson must be started again, if it must. */
    public Optional<String> setback() {
        return Optional.ofNullable(setback);
    }

    /** The current step, or empty once the lesson is passed or lost. */
    public Optional<LessonStep> step() {
        return isPassed() || setback != null ? Optional.empty() : Optional.of(steps.get(step));
    }

    public int stepsDone() {
        return step;
    }

    public int stepCount() {
        return steps.size();
    }

    public Match match() {
        return match;
    }

    public Pilot pupil() {
        return match.pilot(Side.P1);
    }

    int ticksInStep() {
        return match.turnTicks() - stepBegan;
    }

    /** Whether such an event has happened since the lesson began, so that a goal met early still counts. */
    <T extends Event> boolean saw(Class<T> kind, Predicate<T> such) {
        return events.stream().filter(kind::isInstance).map(kind::cast).anyMatch(such);
    }

    /** Whether one shot has led to both kinds of event, in this order. */
    boolean sawTogether(Predicate<Event> first, Predicate<Event> second) {
        boolean begun = false;
        for (Event event : events) {
            if (begun && second.test(event)) {
                return true;
            }
            begun = first.test(event) || (begun && !(event instanceof Event.Fired));
        }
        return false;
    }
}
