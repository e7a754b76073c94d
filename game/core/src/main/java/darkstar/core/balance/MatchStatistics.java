package darkstar.core.balance;

import darkstar.core.state.Side;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * What some matches come to.
 *
 * @param p1Wins among decided matches, as are {@code firstWins} and {@code comebacks}
 * @param damage hull lost in a match by both ships, by cause
 */
public record MatchStatistics(
        int matches,
        ObservedRate p1Wins,
        ObservedRate firstWins,
        ObservedRate draws,
        ObservedRate comebacks,
        Length turns,
        SortedMap<String, Double> damage,
        List<Purchase> purchases) {

    public record Length(int shortest, double median, int longest) {}

    /**
     * One thing in the shop.
     *
     * @param perMatch how many were sold in a match
     * @param wins among pilots who bought it in a decided match
     */
    public record Purchase(String item, double perMatch, ObservedRate wins) {}

    /** There must be at least one. */
    public static MatchStatistics of(List<MatchReport> bouts) {
        List<MatchReport> decided =
                bouts.stream().filter(bout -> bout.winner() != null).toList();
        int[] turns = bouts.stream().mapToInt(MatchReport::turns).sorted().toArray();
        SortedMap<String, Double> damage = new TreeMap<>();
        SortedMap<String, Integer> sold = new TreeMap<>();
        for (MatchReport bout : bouts) {
            bout.damage().forEach((cause, hull) -> damage.merge(cause, (double) hull, Double::sum));
            bout.purchases().stream().flatMap(List::stream).forEach(item -> sold.merge(item, 1, Integer::sum));
        }
        damage.replaceAll((cause, hull) -> hull / bouts.size());
        return new MatchStatistics(
                bouts.size(),
                ObservedRate.among(decided, bout -> bout.winner() == Side.P1),
                ObservedRate.among(decided, bout -> bout.winner() == bout.first()),
                ObservedRate.among(bouts, bout -> bout.winner() == null),
                ObservedRate.among(decided, MatchReport::comeback),
                new Length(
                        turns[0],
                        (turns[turns.length / 2] + turns[(turns.length - 1) / 2]) / 2.0,
                        turns[turns.length - 1]),
                damage,
                sold.entrySet().stream()
                        .map(item -> new Purchase(
                                item.getKey(), (double) item.getValue() / bouts.size(), wins(item.getKey(), decided)))
                        .sorted(Comparator.comparingDouble(Purchase::perMatch).reversed())
                        .toList());
    }

    private static ObservedRate wins(String item, List<MatchReport> decided) {
        List<Boolean> buyersWon = decided.stream()
                .flatMap(bout -> Stream.of(Side.values())
                        .filter(side -> side.of(bout.purchases()).contains(item))
                        .map(side -> side == bout.winner()))
                .toList();
        return ObservedRate.among(buyersWon, won -> won);
    }
}
