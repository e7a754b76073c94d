package darkstar.client.pilots;

import darkstar.client.ui.EnglishText;
import darkstar.core.content.TextSanitiser;
import darkstar.core.state.Outcome;
import darkstar.core.state.Side;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * All the matches between two pilots, whichever seats they had.
 *
 * @param streak the matches that {@code first} has just won in a row, or below zero those that {@code second} has
 * @param bestShots the best first
 */
public record PairRecord(
        String first, String second, int firstWins, int secondWins, int draws, int streak, List<BestShot> bestShots) {
    private static final int MOST_BEST_SHOTS = 6;

    public PairRecord {
        first = TextSanitiser.oneLine(first);
        second = TextSanitiser.oneLine(second);
        bestShots = List.copyOf(bestShots);
        if (firstWins < 0 || secondWins < 0 || draws < 0) {
            throw new IllegalArgumentException("wins and draws cannot be below 0");
        }
    }

    public int played() {
        return firstWins + secondWins + draws;
    }

    /** Such as "Ada leads 4–2, with 1 draw". */
    public String standing() {
        String figures = Math.max(firstWins, secondWins) + "–" + Math.min(firstWins, secondWins)
                + (draws == 0 ? "" : ", with " + EnglishText.count(draws, "draw"));
        return (firstWins == secondWins ? "Level at " : (firstWins > secondWins ? first : second) + " leads ")
                + figures;
    }

    /** Such as "Bo has won the last 3", or empty before the first match and after a draw. */
    public Optional<String> streakInWords() {
        String holder = streak > 0 ? first : second;
        return streak == 0
                ? Optional.empty()
                : Optional.of(
                        Math.abs(streak) == 1
                                ? holder + " won the last match"
                                : holder + " has won the last " + Math.abs(streak));
    }

    /** This record as seen from a pair in some order, if it is theirs. */
    Optional<PairRecord> between(String one, String other) {
        if (first.equalsIgnoreCase(one) && second.equalsIgnoreCase(other)) {
            return Optional.of(new PairRecord(one, other, firstWins, secondWins, draws, streak, bestShots));
        }
        return first.equalsIgnoreCase(other) && second.equalsIgnoreCase(one)
                ? Optional.of(new PairRecord(one, other, secondWins, firstWins, draws, -streak, bestShots))
                : Optional.empty();
    }

    /** {@link Side#P1} stands for {@code first}. */
    PairRecord after(Outcome outcome) {
        Side winner = outcome.winner();
        return new PairRecord(
                first,
                second,
                firstWins + (winner == Side.P1 ? 1 : 0),
                secondWins + (winner == Side.P2 ? 1 : 0),
                draws + (winner == null ? 1 : 0),
                winner == null ? 0 : winner == Side.P1 ? Math.max(0, streak) + 1 : Math.min(0, streak) - 1,
                bestShots);
    }

    /** Keeps the best of these shots, in place of its own. */
    PairRecord keeping(Stream<BestShot> shots) {
        List<BestShot> best = shots.distinct()
                .sorted(Comparator.comparingInt(BestShot::score).reversed())
                .limit(MOST_BEST_SHOTS)
                .toList();
        return new PairRecord(first, second, firstWins, secondWins, draws, streak, best);
    }
}
