package darkstar.core.state;

import darkstar.core.content.AbsentInOlderSaves;
import darkstar.core.content.Munition;
import darkstar.core.content.Weapon;
import darkstar.core.rules.Rules;
import darkstar.danmaku.math.Vec3;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/**
 * One side's ship and belongings.
 *
 * @param upgrades one entry for each level bought
 * @param barrages the ids of the barrages in the hold
 * @param carriers the rival's armed carriers, which open on this ship
 * @param trails the last few shots, oldest first
 * @param weapons a weapon's id for each round in the hold
 * @param bombCharge grazes since the last bomb, up to those that charge one
 */
public record Pilot(
        Vec3 position,
        Aim aim,
        int hull,
        float fuel,
        int scrap,
        List<Upgrade> upgrades,
        List<String> barrages,
        List<ArmedCarrier> carriers,
        List<ShotRecord> trails,
        PilotStatistics tally,
        @AbsentInOlderSaves boolean shielded,
        @AbsentInOlderSaves List<String> weapons,
        @AbsentInOlderSaves int bombCharge) {
    /** This limit keeps a keyframe small under rules that make scrap plentiful. */
    public static final int MOST_IN_HOLD = 99;

    /** A pilot with no shield, weapons or charge. */
    public Pilot(
            Vec3 position,
            Aim aim,
            int hull,
            float fuel,
            int scrap,
            List<Upgrade> upgrades,
            List<String> barrages,
            List<ArmedCarrier> carriers,
            List<ShotRecord> trails,
            PilotStatistics tally) {
        this(position, aim, hull, fuel, scrap, upgrades, barrages, carriers, trails, tally, false, List.of(), 0);
    }

    public int level(Upgrade upgrade) {
        int level = 0;
        for (int i = 0; i < upgrades.size(); i++) {
            level += upgrades.get(i) == upgrade ? 1 : 0;
        }
        return level;
    }

    /** How many shots of a weapon or a barrage are in the hold. */
    public int rounds(Munition munition) {
        return Collections.frequency(munition instanceof Weapon ? weapons : barrages, munition.id());
    }

    /** Whether grazes have charged a bomb. */
    public boolean hasBomb(Rules rules) {
        return rules.barrage().bombGrazes() > 0 && bombCharge >= rules.barrage().bombGrazes();
    }

    public Pilot with(int newHull, float newFuel) {
        return new Pilot(
                position,
                aim,
                newHull,
                newFuel,
                scrap,
                upgrades,
                barrages,
                carriers,
                trails,
                tally,
                shielded,
                weapons,
                bombCharge);
    }

    public Pilot with(Upgrade upgrade) {
        return new Pilot(
                position,
                aim,
                hull,
                fuel,
                scrap,
                plus(upgrades, upgrade, 1),
                barrages,
                carriers,
                trails,
                tally,
                shielded,
                weapons,
                bombCharge);
    }

    public Pilot holding(String barrage) {
        return new Pilot(
                position,
                aim,
                hull,
                fuel,
                scrap,
                upgrades,
                plus(barrages, barrage, 1),
                carriers,
                trails,
                tally,
                shielded,
                weapons,
                bombCharge);
    }

    /** With one lot of a weapon's rounds added to the hold. */
    public Pilot holding(Weapon weapon) {
        return new Pilot(
                position,
                aim,
                hull,
                fuel,
                scrap,
                upgrades,
                barrages,
                carriers,
                trails,
                tally,
                shielded,
                plus(weapons, weapon.id(), weapon.rounds()),
                bombCharge);
    }

    public Pilot under(ArmedCarrier carrier) {
        return new Pilot(
                position,
                aim,
                hull,
                fuel,
                scrap,
                upgrades,
                barrages,
                plus(carriers, carrier, 1),
                trails,
                tally,
                shielded,
                weapons,
                bombCharge);
    }

    /** With a shield raised if {@code raise} is true, and otherwise as it is. */
    public Pilot shieldedIf(boolean raise) {
        return new Pilot(
                position,
                aim,
                hull,
                fuel,
                scrap,
                upgrades,
                barrages,
                carriers,
                trails,
                tally,
                shielded || raise,
                weapons,
                bombCharge);
    }

    /** Carried round the star. Armed carriers keep their angle to it. Old trails no longer apply, and are dropped. */
    public Pilot carriedTo(Vec3 place, Aim newAim) {
        float turn = place.bearing() - position.bearing();
        List<ArmedCarrier> turned = carriers.stream()
                .map(carrier ->
                        new ArmedCarrier(carrier.barrage(), carrier.direction().turned(turn), carrier.quarterTurns()))
                .toList();
        return new Pilot(
                place,
                newAim,
                hull,
                fuel,
                scrap,
                upgrades,
                barrages,
                turned,
                List.of(),
                tally,
                shielded,
                weapons,
                bombCharge);
    }

    private static <T> List<T> plus(List<T> some, T another, int copies) {
        return Stream.concat(some.stream(), Collections.nCopies(copies, another).stream())
                .toList();
    }
}
