package darkstar.core.match;

import darkstar.core.content.ShipTraits;
import darkstar.core.content.ShipType;
import darkstar.core.rules.Rules;
import darkstar.core.state.Side;
import darkstar.core.state.Upgrade;
import java.util.Collections;
import java.util.List;
import java.util.function.ToIntFunction;

/**
 * What a ship can do with its type, its handicap and its upgrades.
 *
 * @param speed the top speed, in units a second
 * @param focusSpeed the share of the top speed that is left while Focus is held
 * @param coreRadius the radius that bullets must touch
 * @param armour damage taken off each hit
 * @param extraShots shots a turn beyond the rules' own
 * @param preview the previewed arc's length, as a share of the distance to the rival
 * @param scrapYield the factor on the value of collected scrap
 */
public record ShipStats(
        int hull,
        float speed,
        float focusSpeed,
        float coreRadius,
        float rangePerFuel,
        int tank,
        int armour,
        int shellDamage,
        float shellRadius,
        int extraShots,
        float preview,
        float tractorRange,
        float scrapYield,
        ShipTraits.Ability ability) {

    public static ShipStats of(Setup setup, Side side, List<Upgrade> bought) {
        Rules rules = setup.rules();
        ShipType type = side.of(setup.ships());
        ShipTraits traits = type.traitsOrNone();
        Rules.Handicap handicap = rules.handicap();
        Rules.Upgrades each = rules.upgrade();
        ToIntFunction<Upgrade> level = upgrade -> Collections.frequency(bought, upgrade);
        float engine = 1 + each.engineGain() * level.applyAsInt(Upgrade.ENGINE);
        int calibre = level.applyAsInt(Upgrade.CALIBRE);
        return new ShipStats(
                scaled(rules.ship().hull(), traits.hull() * (side == Side.P1 ? handicap.p1Hull() : handicap.p2Hull())),
                rules.ship().speed() * type.speed() * traits.speed() * engine,
                Math.min(1, rules.ship().focusSpeed() * type.focusSpeed()),
                rules.ship().coreRadius() * type.hitSize(),
                rules.ship().rangePerFuel() * engine,
                Math.round(rules.ship().fuel() * traits.fuel()) + each.tankFuel() * level.applyAsInt(Upgrade.TANK),
                each.armourBlock() * level.applyAsInt(Upgrade.ARMOUR),
                scaled(
                        rules.shell().damage() + each.calibreDamage() * calibre,
                        side == Side.P1 ? handicap.p1Damage() : handicap.p2Damage()),
                rules.shell().radius() + each.calibreRadius() * calibre,
                each.magazineShots() * level.applyAsInt(Upgrade.MAGAZINE),
                rules.shell().preview() + each.computerPreview() * level.applyAsInt(Upgrade.COMPUTER),
                rules.ship().tractorRange() + each.tractorRange() * level.applyAsInt(Upgrade.TRACTOR),
                1 + each.tractorYield() * level.applyAsInt(Upgrade.TRACTOR),
                traits.ability());
    }

    /** A handicap never rounds something down to nothing. */
    private static int scaled(int amount, float handicap) {
        return Math.max(Math.min(1, amount), Math.round(amount * handicap));
    }

    /** Armour never reduces a hit to no damage. */
    public int afterArmour(int blow) {
        return Math.min(blow, Math.max(1, blow - armour));
    }
}
