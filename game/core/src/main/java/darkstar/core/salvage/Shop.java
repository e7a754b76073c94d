package darkstar.core.salvage;

import darkstar.core.components.Hull;
import darkstar.core.components.PilotState;
import darkstar.core.content.Barrage;
import darkstar.core.content.Munition;
import darkstar.core.content.Weapon;
import darkstar.core.match.Refusal;
import darkstar.core.match.Setup;
import darkstar.core.match.ShipStats;
import darkstar.core.rules.Rules;
import darkstar.core.ship.Ship;
import darkstar.core.state.Pilot;
import darkstar.core.state.Star;
import darkstar.core.state.Upgrade;
import darkstar.danmaku.math.Dice;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Prices, limits and the effect of a purchase. */
public final class Shop {
    /** This limit keeps a keyframe small under rules that make scrap plentiful. */
    private static final int MOST_REPAIRS = 99;

    /** The shell and each kind of barrage in the hold need a number key. */
    private static final int MOST_KINDS = 8;

    private Shop() {}

    /** The price of a pilot's next level. */
    public static int price(Rules rules, Pilot pilot, Upgrade upgrade) {
        Rules.Prices prices = rules.price();
        int first = switch (upgrade) {
            case REPAIR -> prices.repair();
            case ENGINE -> prices.engine();
            case TANK -> prices.tank();
            case ARMOUR -> prices.armour();
            case CALIBRE -> prices.calibre();
            case MAGAZINE -> prices.magazine();
            case COMPUTER -> prices.computer();
            case TRACTOR -> prices.tractor();
        };
        return Math.round(first * (1 + prices.rise() * pilot.level(upgrade)));
    }

    public static int price(Rules rules, Munition munition) {
        int usual = munition instanceof Weapon
                ? rules.price().weapon()
                : rules.price().barrage();
        return Math.max(1, Math.round(usual * munition.cost()));
    }

    /** How many shots a purchase gives. */
    public static int rounds(Munition munition) {
        return munition instanceof Weapon weapon ? weapon.rounds() : 1;
    }

    /** The weapons and barrages on sale to both pilots until the star's next pulse. */
    public static List<Munition> stock(Setup setup, Star star) {
        int size = setup.rules().weapon().stock();
        return size == 0
                ? List.copyOf(setup.barrages())
                : setup.drawMunitions(size, new Dice(setup.seed(), "stock", star.pulses()));
    }

    public static int topLevel(Rules rules, Upgrade upgrade) {
        return switch (upgrade) {
            case REPAIR -> MOST_REPAIRS;
            case COMPUTER -> rules.upgrade().computerLevels();
            default -> rules.upgrade().levels();
        };
    }

    public static @Nullable Refusal refusal(Rules rules, Pilot pilot, ShipStats loadout, Upgrade upgrade) {
        if (upgrade == Upgrade.REPAIR && pilot.hull() >= loadout.hull()) {
            return Refusal.HULL_FULL;
        }
        if (pilot.level(upgrade) >= topLevel(rules, upgrade)) {
            return Refusal.TOP_LEVEL;
        }
        return pilot.scrap() < price(rules, pilot, upgrade) ? Refusal.NO_SCRAP : null;
    }

    public static @Nullable Refusal refusal(Rules rules, Pilot pilot, Munition munition) {
        List<String> hold = munition instanceof Weapon ? pilot.weapons() : pilot.barrages();
        long otherKinds =
                hold.stream().distinct().filter(id -> !id.equals(munition.id())).count();
        if (hold.size() + rounds(munition) > Pilot.MOST_IN_HOLD
                || (munition instanceof Barrage && otherKinds >= MOST_KINDS)) {
            return Refusal.HOLD_FULL;
        }
        return pilot.scrap() < price(rules, munition) ? Refusal.NO_SCRAP : null;
    }

    public static void sell(Rules rules, Ship ship, Upgrade upgrade) {
        ship.add(PilotState.SCRAP, -price(rules, ship.snapshot(), upgrade));
        ship.install(upgrade);
        if (upgrade == Upgrade.REPAIR) {
            ship.add(
                    Hull.POINTS,
                    Math.min(rules.upgrade().repairHull(), ship.loadout().hull() - ship.hull()));
        } else if (upgrade == Upgrade.TANK) {
            ship.setFuel(ship.fuel() + rules.upgrade().tankFuel());
        }
    }

    public static void sell(Rules rules, Ship ship, Munition munition) {
        ship.add(PilotState.SCRAP, -price(rules, munition));
        ship.stow(munition, rounds(munition));
    }
}
