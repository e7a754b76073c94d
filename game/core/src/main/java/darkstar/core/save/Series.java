package darkstar.core.save;

import darkstar.core.state.Outcome;
import darkstar.core.state.Side;
import java.util.Optional;

/** The score between two players over their matches so far. */
public record Series(int p1Wins, int p2Wins, int draws) {
    public static final Series START = new Series(0, 0, 0);

    public int wins(Side side) {
        return side == Side.P1 ? p1Wins : p2Wins;
    }

    public int played() {
        return p1Wins + p2Wins + draws;
    }

    public Series after(Outcome outcome) {
        Side winner = outcome.winner();
        return new Series(
                p1Wins + (winner == Side.P1 ? 1 : 0),
                p2Wins + (winner == Side.P2 ? 1 : 0),
                draws + (winner == null ? 1 : 0));
    }

    /** Whether the lead can no longer be caught, or no match is left. A draw uses up a match. */
    boolean isDecided(int bestOf) {
        return played() >= bestOf || Math.abs(p1Wins - p2Wins) > bestOf - played();
    }

    public Optional<Side> leader() {
        return p1Wins == p2Wins ? Optional.empty() : Optional.of(p1Wins > p2Wins ? Side.P1 : Side.P2);
    }
}
