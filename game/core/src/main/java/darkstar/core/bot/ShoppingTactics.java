package darkstar.core.bot;

import darkstar.core.content.Barrage;
import darkstar.core.content.Munition;
import darkstar.core.content.Weapon;
import darkstar.core.match.Command;
import darkstar.core.match.Setup;
import darkstar.core.rules.Rules;
import darkstar.core.salvage.Shop;
import darkstar.core.state.Side;
import darkstar.core.state.Upgrade;
import darkstar.danmaku.math.Dice;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A bot buys what saves or deals the most damage for its price, weighted by a random bias that lasts the match. */
final class ShoppingTactics {
    private record Offer(Command command, float worth, int price) {
        float bargain() {
            return worth / price;
        }
    }

    private ShoppingTactics() {}

    /** Buys the best bargain, or saves up if one more rock would pay for it. */
    static Optional<Command> anything(DecisionContext now) {
        int soon = now.turnsLeft() > 3 ? now.rules.rocks().scrap() : 0;
        return best(offers(now).filter(offer -> offer.price() <= now.self.scrap() + soon));
    }

    static Optional<Command> upgrades(DecisionContext now) {
        return best(upgradeOffers(now).filter(offer -> offer.price() <= now.self.scrap()));
    }

    static Optional<Command> barrages(DecisionContext now) {
        return best(barrageOffers(now).filter(offer -> offer.price() <= now.self.scrap()));
    }

    static Optional<Command> repairs(DecisionContext now) {
        return best(Stream.of(offer(now, Upgrade.REPAIR)));
    }

    /** The worth of a barrage, or of a weapon's rounds, judging by its cost. */
    static float worthOf(Munition munition, Rules rules) {
        return 0.75f
                * (munition instanceof Weapon
                        ? 2 * rules.shell().damage()
                        : rules.barrage().damage())
                * munition.cost();
    }

    /** A pilot's liking for an item, which lasts the match. */
    static float taste(Setup setup, Side side, BotSkill skill, String item) {
        return new Dice(setup.seed(), "taste for " + item, side.index())
                .between(1 - skill.shopBias(), 1 + skill.shopBias());
    }

    /** The worth of one more scrap, in hull points. */
    static float worthOfScrap(DecisionContext now) {
        return offers(now).map(Offer::bargain).reduce(0f, Math::max) * Math.min(1, now.turnsLeft() / 2);
    }

    private static Optional<Command> best(Stream<Offer> offers) {
        return offers.filter(offer -> offer.worth() > 0)
                .max(Comparator.comparingDouble(Offer::bargain))
                .map(Offer::command);
    }

    private static Stream<Offer> offers(DecisionContext now) {
        return Stream.of(upgradeOffers(now), barrageOffers(now), weaponOffers(now))
                .flatMap(offers -> offers);
    }

    private static Stream<Offer> upgradeOffers(DecisionContext now) {
        return Stream.of(Upgrade.values())
                .filter(upgrade -> now.self.level(upgrade) < Shop.topLevel(now.rules, upgrade))
                .map(upgrade -> offer(now, upgrade));
    }

    /** Rounds are worth less the more there are in the hold, since each needs a shot to fire it. */
    private static Stream<Offer> weaponOffers(DecisionContext now) {
        float shots = now.match.shotsLeft() + now.turnsLeft() * now.rules.turn().shots();
        float use = Math.max(0, 1 - now.self.weapons().size() / Math.max(1, shots));
        return inStock(now, Weapon.class)
                .map(weapon -> new Offer(
                        new Command.BuyWeapon(weapon.id()),
                        use * worthOf(weapon, now.rules) * taste(now, weapon.id()),
                        Shop.price(now.rules, weapon)));
    }

    private static <T> Stream<T> inStock(DecisionContext now, Class<T> kind) {
        return Shop.stock(now.match.setup(), now.star).stream()
                .filter(kind::isInstance)
                .map(kind::cast);
    }

    /** Offers one barrage at a time, chosen at random for each turn. */
    private static Stream<Offer> barrageOffers(DecisionContext now) {
        List<Barrage> all = inStock(now, Barrage.class).toList();
        if (all.isEmpty() || !now.self.barrages().isEmpty()) {
            return Stream.empty();
        }
        Dice dice =
                new Dice(now.match.setup().seed(), "fancy", now.match.keyframe().turn());
        Barrage barrage = all.get(dice.below(all.size()));
        float worth = worthOf(barrage, now.rules);
        return Stream.of(new Offer(
                new Command.BuyBarrage(barrage.id()), worth * taste(now, "barrage"), Shop.price(now.rules, barrage)));
    }

    private static Offer offer(DecisionContext now, Upgrade upgrade) {
        return new Offer(
                new Command.Buy(upgrade),
                worth(now, upgrade) * taste(now, upgrade.name()),
                Shop.price(now.rules, now.self, upgrade));
    }

    /** The factors are fitted to what a free level wins under the classic rules, where a hull is 1.35% of wins. */
    private static float worth(DecisionContext now, Upgrade upgrade) {
        Rules.Upgrades each = now.rules.upgrade();
        float turns = now.turnsLeft();
        float hits = turns * DecisionContext.HIT_RATE * (now.rules.turn().shots() + now.loadout.extraShots());
        float damage = hits * now.loadout.shellDamage();
        // Bursts and weapons make more blows, and heavier ones.
        float armed = now.rules.weapon().areUsed() ? DecisionContext.WITH_WEAPONS : 1;
        int missing = now.loadout.hull() - now.self.hull();
        return switch (upgrade) {
            case REPAIR -> missing >= each.repairHull() ? each.repairHull() : 0;
            case ARMOUR -> armed * each.armourBlock() * hits;
            case CALIBRE -> armed * 0.6f * each.calibreDamage() * hits + damage * each.calibreRadius() * 0.06f;
            case MAGAZINE ->
                armed * 1.4f * each.magazineShots() * turns * DecisionContext.HIT_RATE * now.loadout.shellDamage();
            case COMPUTER -> damage * each.computerPreview() * 0.8f;
            case ENGINE -> damage * each.engineGain() * 0.4f;
            case TANK -> damage * each.tankFuel() / Math.max(50, now.loadout.tank()) * 0.28f;
            case TRACTOR -> damage * each.tractorYield() * 0.04f * turns;
        };
    }

    private static float taste(DecisionContext now, String item) {
        return taste(now.match.setup(), now.side, now.skill, item);
    }
}
