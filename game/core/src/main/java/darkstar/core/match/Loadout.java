package darkstar.core.match;

import darkstar.core.rules.Rules;
import darkstar.core.state.Upgrade;
import java.util.Collections;
import java.util.List;
import java.util.function.ToIntFunction;

/**
 * What a ship can do with the upgrades that it has.
 *
 * @param speed units a second
 * @param armour hull taken off each blow
 * @param extraShots shots a turn beyond the rules' own
 * @param preview the previewed arc's length, as a share of the distance to the rival
 */
public record Loadout(
        float speed,
        float rangePerFuel,
        int tank,
        int armour,
        int shellDamage,
        float shellRadius,
        int extraShots,
        float preview,
        float tractorRange) {

    public static Loadout of(Rules rules, List<Upgrade> bought) {
        Rules.Upgrades each = rules.upgrade();
        ToIntFunction<Upgrade> level = upgrade -> Collections.frequency(bought, upgrade);
        float engine = 1 + each.engineGain() * level.applyAsInt(Upgrade.ENGINE);
        int calibre = level.applyAsInt(Upgrade.CALIBRE);
        return new Loadout(
                rules.ship().speed() * engine,
                rules.ship().rangePerFuel() * engine,
                rules.ship().fuel() + each.tankFuel() * level.applyAsInt(Upgrade.TANK),
                each.armourBlock() * level.applyAsInt(Upgrade.ARMOUR),
                rules.shell().damage() + each.calibreDamage() * calibre,
                rules.shell().radius() + each.calibreRadius() * calibre,
                level.applyAsInt(Upgrade.MAGAZINE),
                rules.shell().preview() + each.computerPreview() * level.applyAsInt(Upgrade.COMPUTER),
                rules.ship().tractorRange() + each.tractorRange() * level.applyAsInt(Upgrade.TRACTOR));
    }

    /** Armour never stops a blow altogether. */
    int afterArmour(int blow) {
        return Math.min(blow, Math.max(1, blow - armour));
    }
}
