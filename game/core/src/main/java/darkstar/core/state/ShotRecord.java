package darkstar.core.state;

import darkstar.danmaku.math.Vec3;
import java.util.Locale;

/**
 * A shot that has ended. Its path is not kept, since it can be computed again from the launch.
 *
 * @param ticks how long it flew
 * @param end where it stopped
 */
public record ShotRecord(Vec3 origin, Aim aim, int ticks, Ending ending, Vec3 end, NearestApproach miss) {
    public enum Ending {
        HIT,
        OWN_SHIP,
        ROCK,
        STAR,
        SPENT,
        ARMED,
        /** Stopped by a solid that is neither the star, a rock nor a ship. */
        BODY,
        /** Burst as it passed the rival. */
        BURST,
        /** Set off by its pilot. */
        PRESSED,
        /** Struck a mine or a well. */
        DEVICE;

        public boolean reachedAShip() {
            return this == HIT || this == BURST || this == OWN_SHIP;
        }

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
