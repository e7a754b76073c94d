package darkstar.core.state;

import darkstar.danmaku.math.Vec3;
import java.util.Locale;

/**
 * What a weapon has left behind. It lasts until a shell or a blast destroys it, or the star pulses.
 *
 * @param weapon the id of the weapon that left it
 * @param shell for a mine, the place among that weapon's kinds of shell of the one that it sets off
 * @param gravity for a well, GM in units³ a second²
 */
public record Device(int serial, Kind kind, Side owner, Vec3 position, String weapon, int shell, float gravity) {
    /** The most that one pilot has at once. A further one replaces their oldest. */
    public static final int MOST_A_PILOT = 6;

    public enum Kind {
        MINE(7),
        WELL(4);

        /** Its size against shells, and for a mine against ships too. */
        public final float radius;

        Kind(float radius) {
            this.radius = radius;
        }

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
