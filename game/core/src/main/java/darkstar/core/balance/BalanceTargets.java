package darkstar.core.balance;

import darkstar.core.bot.Bot;
import darkstar.core.bot.SingleTacticBot;
import darkstar.core.content.MatchPatterns;
import darkstar.core.duel.DuelMode;
import darkstar.core.match.Match;
import darkstar.core.rules.Rules;
import darkstar.core.salvage.Shop;
import darkstar.core.state.Pilot;
import darkstar.core.state.Side;
import darkstar.core.state.Upgrade;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The targets for a balanced game, and the bot matchups that measure each. */
public final class BalanceTargets {
    public record Row(String measure, String target, String result, boolean met) {}

    public enum Part {
        MIRROR,
        LEVELS,
        TRICKS,
        UPGRADES,
        BARRAGES,
        PRESETS;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private final Rules rules;
    private final List<Rules> presets;
    private final MatchPatterns arsenal;
    private final BiFunction<String, BotMatchup, MatchStatistics> runner;
    private final Consumer<Row> rows;

    /**
     * Measures some rules against the targets.
     *
     * @param presets other rules, which are only checked for a fair start
     * @param runner plays the matchup of this name
     */
    public BalanceTargets(
            Rules rules,
            List<Rules> presets,
            MatchPatterns arsenal,
            BiFunction<String, BotMatchup, MatchStatistics> runner,
            Consumer<Row> rows) {
        this.rules = rules;
        this.presets = presets;
        this.arsenal = arsenal;
        this.runner = runner;
        this.rows = rows;
    }

    public void run(Part part) {
        switch (part) {
            case MIRROR -> mirror();
            case LEVELS -> {
                atLeast("Veteran beats rookie", 75, wins("veteran", Bot.veteran(), Bot.rookie()));
                atLeast("Ace beats veteran", 75, wins("ace", Bot.ace(), Bot.veteran()));
            }
            case TRICKS -> Stream.of(SingleTacticBot.values()).forEach(this::trick);
            case UPGRADES -> {
                Pilot buyer = new Match(DuelMode.seeded(rules, 0, arsenal)).pilot(Side.P1);
                for (Upgrade upgrade : Upgrade.values()) {
                    gift(
                            upgrade.toString(),
                            Shop.price(rules, buyer, upgrade),
                            veterans(rules).giving(upgrade));
                }
            }
            case BARRAGES ->
                DuelMode.seeded(rules, 0, arsenal)
                        .barrages()
                        .forEach(barrage -> gift(
                                barrage.id(),
                                Shop.price(rules, barrage),
                                veterans(rules).giving(barrage)));
            case PRESETS ->
                presets.forEach(preset -> fairStart(
                        "First to move wins, in " + preset.name(), 5, runner.apply(preset.name(), veterans(preset))));
        }
    }

    private void mirror() {
        MatchStatistics veterans = runner.apply("veterans", veterans(rules));
        fairStart("First to move wins", 3, veterans);
        atMost("Draws", 20, veterans.draws());
        double median = veterans.turns().median();
        rows.accept(new Row("Median length", "14–26 turns", median + " turns", median >= 14 && median <= 26));
        atLeast("Winners who were behind at halfway", 25, veterans.comebacks());
        BotMatchup rookies = BotMatchup.between(rules, arsenal, Bot.rookie(), Bot.rookie());
        atMost("Draws between rookies", 35, runner.apply("rookies", rookies).draws());
    }

    private void fairStart(String measure, int slack, MatchStatistics summary) {
        ObservedRate wins = summary.firstWins();
        rows.accept(new Row(
                measure,
                (50 - slack) + "–" + (50 + slack) + "%",
                wins.toString(),
                Math.abs(100 * wins.rate() - 50) <= slack));
    }

    private void trick(SingleTacticBot trick) {
        ObservedRate wins = wins(trick.idea(), trick.bot(), Bot.veteran());
        rows.accept(new Row("One trick wins: " + trick.idea(), "under 40%", wins.toString(), wins.rate() < 0.4));
    }

    /** The whole confidence interval must be above a half, or half of all useless gifts would pass by luck. */
    private void gift(String item, int price, BotMatchup matchup) {
        ObservedRate wins = runner.apply(item, matchup).p1Wins();
        rows.accept(new Row(
                "Wins with a free " + item + " (" + price + " scrap)", "over 50%", wins.toString(), wins.low() > 0.5));
    }

    private void atLeast(String measure, int percent, ObservedRate rate) {
        rows.accept(new Row(measure, "at least " + percent + "%", rate.toString(), 100 * rate.rate() >= percent));
    }

    private void atMost(String measure, int percent, ObservedRate rate) {
        rows.accept(new Row(measure, "at most " + percent + "%", rate.toString(), 100 * rate.rate() <= percent));
    }

    private ObservedRate wins(String name, Bot subject, Bot opponent) {
        return runner.apply(name, BotMatchup.between(rules, arsenal, subject, opponent))
                .p1Wins();
    }

    private BotMatchup veterans(Rules under) {
        return BotMatchup.between(under, arsenal, Bot.veteran(), Bot.veteran());
    }
}
