package darkstar.core.balance;

import darkstar.core.state.Side;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Statistics over several matches.
 *
 * @param p1Wins among decided matches, as are {@code firstWins} and {@code comebacks}
 * @param damage hull lost in a match by both ships, by cause
 * @param weapons those that were fired, the commonest first
 * @param tricks the hits that earned a trick's name
 */
public record MatchStatistics(
        int matches,
        ObservedRate p1Wins,
        ObservedRate firstWins,
        ObservedRate draws,
        ObservedRate comebacks,
        Length turns,
        SortedMap<String, Double> damage,
        List<Purchase> purchases,
        List<WeaponUse> weapons,
        ObservedRate tricks) {
    public record WeaponUse(String id, double perMatch) {}

    public record Length(int shortest, double median, int longest) {}

    /**
     * The sales of one shop item.
     *
     * @param perMatch how many were sold in a match
     * @param wins the win rate of pilots who bought it in a decided match
     */
    public record Purchase(String item, double perMatch, ObservedRate wins) {}

    /** The list must hold at least one report. */
    public static MatchStatistics of(List<MatchReport> reports) {
        List<MatchReport> decided =
                reports.stream().filter(report -> report.winner() != null).toList();
        int[] turns = reports.stream().mapToInt(MatchReport::turns).sorted().toArray();
        SortedMap<String, Double> damage = new TreeMap<>();
        SortedMap<String, Integer> sold = new TreeMap<>();
        SortedMap<String, Integer> fired = new TreeMap<>();
        for (MatchReport report : reports) {
            report.damage().forEach((cause, hull) -> damage.merge(cause, (double) hull, Double::sum));
            report.fired().forEach((weapon, shots) -> fired.merge(weapon, shots, Integer::sum));
            report.purchases().stream().flatMap(List::stream).forEach(item -> sold.merge(item, 1, Integer::sum));
        }
        damage.replaceAll((cause, hull) -> hull / reports.size());
        return new MatchStatistics(
                reports.size(),
                ObservedRate.among(decided, report -> report.winner() == Side.P1),
                ObservedRate.among(decided, report -> report.winner() == report.first()),
                ObservedRate.among(reports, report -> report.winner() == null),
                ObservedRate.among(decided, MatchReport::comeback),
                new Length(
                        turns[0],
                        (turns[turns.length / 2] + turns[(turns.length - 1) / 2]) / 2.0,
                        turns[turns.length - 1]),
                damage,
                sold.entrySet().stream()
                        .map(item -> new Purchase(
                                item.getKey(), (double) item.getValue() / reports.size(), wins(item.getKey(), decided)))
                        .sorted(Comparator.comparingDouble(Purchase::perMatch).reversed())
                        .toList(),
                fired.entrySet().stream()
                        .map(weapon -> new WeaponUse(weapon.getKey(), (double) weapon.getValue() / reports.size()))
                        .sorted(Comparator.comparingDouble(WeaponUse::perMatch).reversed())
                        .toList(),
                ObservedRate.of(
                        reports.stream().mapToInt(MatchReport::trickHits).sum(),
                        reports.stream().mapToInt(MatchReport::hits).sum()));
    }

    /** The share of all hull lost that one cause took. */
    public double shareOf(String cause) {
        return damage.getOrDefault(cause, 0.0)
                / Math.max(
                        1,
                        damage.values().stream()
                                .mapToDouble(Double::doubleValue)
                                .sum());
    }

    private static ObservedRate wins(String item, List<MatchReport> decided) {
        List<Boolean> buyersWon = decided.stream()
                .flatMap(report -> Stream.of(Side.values())
                        .filter(side -> side.of(report.purchases()).contains(item))
                        .map(side -> side == report.winner()))
                .toList();
        return ObservedRate.among(buyersWon, won -> won);
    }
}
