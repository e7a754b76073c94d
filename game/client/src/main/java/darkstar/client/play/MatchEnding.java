package darkstar.client.play;

import darkstar.client.pilots.PairRecords;
import darkstar.client.ui.Screen;
import darkstar.core.match.Command;
import darkstar.core.match.Match;
import darkstar.core.match.Phase;
import darkstar.core.save.Session;
import darkstar.core.state.Outcome;
import darkstar.core.state.Side;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Brings a duel to its end when a pilot concedes, and counts a finished one in its pair's record, once. */
final class MatchEnding {
    private final ScreenContext context;
    private final Session session;

    /** Whether the match has yet to be counted. One that was already over when it was opened was counted then. */
    private boolean uncounted;

    private @Nullable Path countedSave;
    private @Nullable Side conceder;

    MatchEnding(ScreenContext context, Session session) {
        this.context = context;
        this.session = session;
        uncounted = session.isMeantToBeSaved()
                && session.match().phase() != Phase.OVER
                && PairRecords.counts(session.header());
    }

    void concede(Side side) {
        conceder = side;
    }

    boolean isConceding() {
        return conceder != null;
    }

    /** Call it in each frame. A concession waits for whatever is in flight, which may end the match first. */
    void update() {
        Match match = session.match();
        if (conceder != null && !match.isBusy()) {
            if (match.phase() == Phase.HAND_OVER) {
                session.submit(new Command.Begin());
            }
            session.submit(new Command.Concede(conceder));
            conceder = null;
        }
        Outcome outcome = match.keyframe().outcome();
        if (uncounted && outcome != null) {
            uncounted = false;
            countedSave = session.path();
            context.pilots()
                    .records()
                    .change(records -> records.counting(session.header().players(), outcome));
        }
    }

    Screen result() {
        return new ResultScreen(context, session.recording(), countedSave);
    }
}
