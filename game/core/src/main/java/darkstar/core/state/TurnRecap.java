package darkstar.core.state;

import java.util.Locale;

/**
 * What the last turn did to the pilot who waited through it.
 *
 * @param shots shells that the rival fired
 * @param damage hull lost to them
 * @param pulseDamage hull lost to the pulse, if there was one
 */
public record TurnRecap(int shots, int hits, int damage, Pulse pulse, int pulseDamage) {
    public static final TurnRecap NONE = new TurnRecap(0, 0, 0, Pulse.NONE, 0);

    public enum Pulse {
        NONE,
        TIMED,
        SHOT;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
