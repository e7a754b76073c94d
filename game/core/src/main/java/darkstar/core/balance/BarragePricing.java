package darkstar.core.balance;

import darkstar.core.bot.Bot;
import darkstar.core.content.Barrage;
import darkstar.core.content.MatchContent;
import darkstar.core.duel.DuelMode;
import darkstar.core.rules.Rules;
import darkstar.danmaku.math.Dice;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;

/** Measures the hull that each barrage takes from three kinds of dodger, and holds its cost to that. */
final class BarragePricing {
    /** How far a cost may be from the barrage's worth. */
    private static final double SLACK = 0.2;

    /** The hull that each dodger lost to one opening of a barrage. */
    private record Losses(int blind, int careless, int veteran) {}

    private record Measured(Barrage barrage, List<Losses> trials) {
        double mean(ToDoubleFunction<Losses> dodger) {
            return trials.stream().mapToDouble(dodger).average().orElse(0);
        }

        /** Both dodgers who look count alike. */
        double hull() {
            return (mean(Losses::careless) + mean(Losses::veteran)) / 2;
        }
    }

    private final Rules rules;
    private final List<Barrage> barrages;
    private final SeedRunner runner;
    private final Consumer<BalanceTargets.Row> rows;

    BarragePricing(Rules rules, MatchContent content, SeedRunner runner, Consumer<BalanceTargets.Row> rows) {
        this.rules = rules;
        this.runner = runner;
        this.rows = rows;
        barrages = DuelMode.seeded(rules, 0, content).barrages();
    }

    /** A barrage's worth is its share of all the hull taken, times all the costs. The rule {@code price.barrage} sets the level. */
    void judge() {
        List<Measured> all = barrages.stream()
                .map(barrage -> new Measured(barrage, runner.run(barrage.id(), seed -> losses(barrage, seed))))
                .toList();
        double hull = all.stream().mapToDouble(Measured::hull).sum();
        double costs = barrages.stream().mapToDouble(Barrage::cost).sum();
        for (Measured one : all) {
            double worth = hull == 0 ? 0 : costs * one.hull() / hull;
            float cost = one.barrage().cost();
            rows.accept(new BalanceTargets.Row(
                    String.format(
                            Locale.ROOT,
                            "Worth of %s, which costs %.1f",
                            one.barrage().id(),
                            cost),
                    "within " + SLACK + " of its cost",
                    String.format(
                            Locale.ROOT,
                            "%.2f (hull lost: careless %.1f, veteran %.1f, blind %.1f)",
                            worth,
                            one.mean(Losses::careless),
                            one.mean(Losses::veteran),
                            one.mean(Losses::blind)),
                    Math.abs(worth - cost) <= SLACK));
        }
        List<Losses> trials = all.stream().flatMap(one -> one.trials().stream()).toList();
        rows.accept(BalanceTargets.Row.atMost(
                "Barrages escaped by one held direction", 1, ObservedRate.among(trials, trial -> trial.blind() == 0)));
    }

    private Losses losses(Barrage barrage, long seed) {
        Dice dice = new Dice(seed, "pricing", 0);
        int turns = rules.barrage().turnable() ? dice.below(4) : 0;
        BarrageTrial trial = BarrageTrial.of(rules, seed, barrage, turns, BarrageTrial.partTank(rules));
        List<BlindDodge> flights = BlindDodge.untilEmpty(dice.below(BlindDodge.WAYS));
        return new Losses(
                trial.hullLost(flights.get(dice.below(flights.size()))),
                trial.hullLost(new CarelessDodger()),
                trial.hullLost(Bot.veteran()::decide));
    }
}
