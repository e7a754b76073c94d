package darkstar.core.highlight;

import darkstar.core.duel.DuelMode;
import darkstar.core.save.RecordedTurn;
import darkstar.core.save.Recording;
import darkstar.core.save.SaveHeader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The moments of a recorded duel. They can be found a turn at a time, so that a screen need not wait for a long match. */
public final class MatchMoments {
    private static final int FEWEST_HIGHLIGHTS = 8;
    private static final int MOST_HIGHLIGHTS = 40;
    private static final int TURNS_A_HIGHLIGHT = 3;

    /** A moment's score is multiplied by this for each better one like it, so that the highlights vary. */
    private static final float REPEAT = 0.6f;

    private final SaveHeader header;
    private final List<RecordedTurn> turns;
    private final List<Moment> moments = new ArrayList<>();
    private @Nullable List<Moment> highlights;
    private int searched;

    /** A solo stage has none. */
    public MatchMoments(Recording recording) {
        header = recording.header();
        turns = header.setup().mode() instanceof DuelMode ? recording.turns() : List.of();
    }

    /** Searches one more turn, if any is left. */
    public void searchAnotherTurn() {
        if (!isComplete() && moments.addAll(MomentFinder.in(header, turns.get(searched++)))) {
            highlights = null;
        }
    }

    public MatchMoments complete() {
        while (!isComplete()) {
            searchAnotherTurn();
        }
        return this;
    }

    public boolean isComplete() {
        return searched == turns.size();
    }

    /** All that have been found, in the order of play. */
    public List<Moment> all() {
        return Collections.unmodifiableList(moments);
    }

    /** The best of those found, best first. No two overlap. */
    public List<Moment> highlights() {
        if (highlights == null) {
            highlights =
                    choose(Math.max(FEWEST_HIGHLIGHTS, Math.min(MOST_HIGHLIGHTS, turns.size() / TURNS_A_HIGHLIGHT)));
        }
        return highlights;
    }

    private List<Moment> choose(int most) {
        List<Moment> left = new ArrayList<>(moments);
        List<Moment> chosen = new ArrayList<>();
        while (chosen.size() < most && !left.isEmpty()) {
            Moment best = Collections.max(left, Comparator.comparingDouble(moment -> worthBeside(chosen, moment)));
            chosen.add(best);
            left.removeIf(
                    other -> other.covers(best.turn(), best.peakTick()) && best.covers(other.turn(), other.peakTick()));
        }
        return List.copyOf(chosen);
    }

    private static float worthBeside(List<Moment> chosen, Moment moment) {
        float worth = moment.score();
        for (Moment other : chosen) {
            boolean alike = other.kind() == moment.kind()
                    && other.figures().tricks().equals(moment.figures().tricks());
            // A turn's shots mostly take the same route.
            boolean sameRoute = other.turn() == moment.turn() && other.isHit() && moment.isHit();
            worth *= alike || sameRoute ? REPEAT : 1;
        }
        return worth;
    }
}
