package darkstar.core.content;

import java.util.Locale;

/**
 * One thing that a shell does as it ends. A kind uses only some of the fields, and the rest are zero or empty.
 *
 * @param amount for damage and a blast, times the plain shell's damage; units for a push; scrap and fuel for a theft; a share of
 *     the star's pull for a well
 * @param reach a blast's, in units
 * @param perBounce what each bounce adds to a damage's amount
 * @param perLap what each whole turn round the star adds to it
 * @param shell the place, among the weapon's kinds of shell, of the one that is launched or that a mine sets off
 * @param barrage the id of the barrage that is armed
 */
public record WeaponEffect(
        Kind kind, Occasion on, float amount, float reach, float perBounce, float perLap, int shell, String barrage) {
    static final Range FACTORS = new Range(0, 10);
    static final Range LENGTHS = new Range(0, 100);
    static final Range PULLS = new Range(-1, 1);

    public enum Kind {
        DAMAGE,
        PUSH,
        STEAL,
        BLAST,
        LAUNCH,
        BARRAGE,
        MINE,
        WELL,
        SHIELD,
        TELEPORT;

        /** Whether it needs a ship to have been hit. */
        boolean actsOnAShip() {
            return this == DAMAGE || this == PUSH || this == STEAL;
        }

        boolean namesAShell() {
            return this == LAUNCH || this == MINE;
        }

        Range amounts() {
            return this == WELL ? PULLS : this == PUSH || this == STEAL ? LENGTHS : FACTORS;
        }

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** How a shell must have ended for the effect to happen. */
    public enum Occasion {
        /** It touched a ship, or burst beside one. */
        HIT,
        ROCK,
        PRESS,
        /** In any way. */
        END;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    boolean isWithinLimits(int ownShell, int kinds) {
        return kind.amounts().contains(Range.of(amount))
                && LENGTHS.contains(Range.of(reach))
                && FACTORS.contains(Range.of(perBounce))
                && FACTORS.contains(Range.of(perLap))
                && (!kind.actsOnAShip() || on == Occasion.HIT)
                && (kind.namesAShell() ? shell > ownShell && shell < kinds : shell == 0);
    }
}
