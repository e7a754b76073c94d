package darkstar.core.balance;

import darkstar.core.bot.Bot;
import darkstar.core.content.Content;
import darkstar.core.content.Manifest;
import darkstar.core.content.MatchContent;
import darkstar.core.content.ShipType;
import darkstar.core.content.Weapon;
import darkstar.core.rules.Rules;
import darkstar.core.salvage.Shop;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/** The targets for rules with weapons, and for ships that differ. */
final class WeaponTargets {
    private final Rules rules;
    private final MatchContent content;
    private final SeedRunner runner;
    private final Consumer<BalanceTargets.Row> rows;

    WeaponTargets(Rules rules, MatchContent content, SeedRunner runner, Consumer<BalanceTargets.Row> rows) {
        this.rules = rules;
        this.content = content;
        this.runner = runner;
        this.rows = rows;
    }

    /** Whether shooting decides the matches of veterans, and every weapon has a part in them. */
    void judge(MatchStatistics veterans) {
        double shells = 100 * veterans.shareOf("shell");
        double pulses = 100 * veterans.shareOf("pulse");
        rows.accept(new BalanceTargets.Row(
                "Hull lost to shells of all kinds", "at least 55%", figure("%.1f%%", shells), shells >= 55));
        rows.accept(
                new BalanceTargets.Row("Hull lost to pulses", "at most 25%", figure("%.1f%%", pulses), pulses <= 25));
        rows.accept(BalanceTargets.Row.between("Hits that earn a trick's name", 15, 40, veterans.tricks()));
        for (Weapon weapon : content.weapons()) {
            double fired = 10
                    * veterans.weapons().stream()
                            .filter(use -> use.id().equals(weapon.id()))
                            .mapToDouble(MatchStatistics.WeaponUse::perMatch)
                            .sum();
            rows.accept(new BalanceTargets.Row(
                    "Fired in 10 matches: " + weapon.id(), "at least 1", figure("%.1f", fired), fired >= 1));
        }
    }

    void gifts() {
        for (Weapon weapon : rules.weapon().areUsed() ? content.weapons() : List.<Weapon>of()) {
            ObservedRate wins = wins(weapon.id(), veterans().giving(weapon));
            rows.accept(new BalanceTargets.Row(
                    "Wins with a free " + weapon.id() + " (" + Shop.price(rules, weapon) + " scrap)",
                    "over 50%, under 70%",
                    wins.toString(),
                    wins.rate() > 0.5 && wins.rate() < 0.7));
        }
    }

    void ships() {
        List<ShipType> ships = Content.builtIn().all(Manifest::ships).stream()
                .map(Manifest.Ship::type)
                .filter(any -> rules.ship().traits())
                .toList();
        for (int i = 0; i < ships.size(); i++) {
            for (ShipType second : ships.subList(i + 1, ships.size())) {
                String pair = ships.get(i).name() + " beats " + second.name();
                rows.accept(BalanceTargets.Row.nearHalf(
                        pair, 6, wins(pair, veterans().flying(ships.get(i), second))));
            }
        }
    }

    private ObservedRate wins(String name, BotMatchup matchup) {
        return MatchStatistics.of(runner.run(name, matchup::play)).p1Wins();
    }

    private BotMatchup veterans() {
        return BotMatchup.between(rules, content, Bot.veteran(), Bot.veteran());
    }

    private static String figure(String format, double number) {
        return String.format(Locale.ROOT, format, number);
    }
}
