package darkstar.core.balance;

import darkstar.core.bot.Bot;
import darkstar.core.bot.SingleTacticBot;
import darkstar.core.content.MatchContent;
import darkstar.core.duel.DuelMode;
import darkstar.core.match.Match;
import darkstar.core.rules.Rules;
import darkstar.core.salvage.Shop;
import darkstar.core.state.Pilot;
import darkstar.core.state.Side;
import darkstar.core.state.Upgrade;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The targets for a balanced game, and the bot matchups that measure each. */
public final class BalanceTargets {
    public record Row(String measure, String target, String result, boolean met) {
        static Row atLeast(String measure, int percent, ObservedRate rate) {
            return new Row(measure, "at least " + percent + "%", rate.toString(), 100 * rate.rate() >= percent);
        }

        static Row atMost(String measure, int percent, ObservedRate rate) {
            return new Row(measure, "at most " + percent + "%", rate.toString(), 100 * rate.rate() <= percent);
        }

        static Row nearHalf(String measure, int slack, ObservedRate rate) {
            return between(measure, 50 - slack, 50 + slack, rate);
        }

        static Row between(String measure, int least, int most, ObservedRate rate) {
            return new Row(
                    measure,
                    least + "–" + most + "%",
                    rate.toString(),
                    100 * rate.rate() >= least && 100 * rate.rate() <= most);
        }
    }

    public enum Part {
        MIRROR,
        LEVELS,
        TRICKS,
        UPGRADES,
        BARRAGES,
        PRICES,
        PRESETS,
        PUZZLES,
        ARENAS,
        WEAPONS,
        SHIPS;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private final Rules rules;
    private final List<Rules> presets;
    private final MatchContent arsenal;
    private final SeedRunner runner;
    private final Consumer<Row> rows;

    /**
     * Measures some rules against the targets.
     *
     * @param presets other rules, which are only checked for a fair start
     *
     */
    public BalanceTargets(
            Rules rules, List<Rules> presets, MatchContent arsenal, SeedRunner runner, Consumer<Row> rows) {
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
            case PRICES -> new BarragePricing(rules, arsenal, runner, rows).judge();
            case PUZZLES -> new ArenaTargets(rules, arsenal, runner, rows).puzzles();
            case ARENAS -> new ArenaTargets(rules, arsenal, runner, rows).starts();
            case WEAPONS -> new WeaponTargets(rules, arsenal, runner, rows).gifts();
            case SHIPS -> new WeaponTargets(rules, arsenal, runner, rows).ships();
            case PRESETS ->
                presets.forEach(preset ->
                        fairStart("First to move wins, in " + preset.name(), 5, play(preset.name(), veterans(preset))));
        }
    }

    private void mirror() {
        MatchStatistics veterans = play("veterans", veterans(rules));
        fairStart("First to move wins", 3, veterans);
        boolean armed = rules.weapon().areUsed();
        atMost("Draws", armed ? 10 : 20, veterans.draws());
        int shortest = armed ? 10 : 14;
        int longest = armed ? 20 : 26;
        double median = veterans.turns().median();
        rows.accept(new Row(
                "Median length",
                shortest + "–" + longest + " turns",
                median + " turns",
                median >= shortest && median <= longest));
        atLeast("Winners who were behind at halfway", 25, veterans.comebacks());
        if (armed) {
            new WeaponTargets(rules, arsenal, runner, rows).judge(veterans);
        }
        BotMatchup rookies = BotMatchup.between(rules, arsenal, Bot.rookie(), Bot.rookie());
        atMost("Draws between rookies", 35, play("rookies", rookies).draws());
    }

    private void fairStart(String measure, int slack, MatchStatistics summary) {
        rows.accept(Row.nearHalf(measure, slack, summary.firstWins()));
    }

    private void trick(SingleTacticBot trick) {
        ObservedRate wins = wins(trick.idea(), trick.bot(), Bot.veteran());
        rows.accept(new Row("One trick wins: " + trick.idea(), "under 40%", wins.toString(), wins.rate() < 0.4));
    }

    /** The whole confidence interval must be above a half, or half of all useless gifts would pass by luck. */
    private void gift(String item, int price, BotMatchup matchup) {
        ObservedRate wins = play(item, matchup).p1Wins();
        rows.accept(new Row(
                "Wins with a free " + item + " (" + price + " scrap)", "over 50%", wins.toString(), wins.low() > 0.5));
    }

    private void atLeast(String measure, int percent, ObservedRate rate) {
        rows.accept(Row.atLeast(measure, percent, rate));
    }

    private void atMost(String measure, int percent, ObservedRate rate) {
        rows.accept(Row.atMost(measure, percent, rate));
    }

    private ObservedRate wins(String name, Bot subject, Bot opponent) {
        return play(name, BotMatchup.between(rules, arsenal, subject, opponent)).p1Wins();
    }

    private MatchStatistics play(String name, BotMatchup matchup) {
        return MatchStatistics.of(runner.run(name, matchup::play));
    }

    private BotMatchup veterans(Rules under) {
        return BotMatchup.between(under, arsenal, Bot.veteran(), Bot.veteran());
    }
}
