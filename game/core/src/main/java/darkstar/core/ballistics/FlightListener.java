package darkstar.core.ballistics;

import darkstar.danmaku.math.Vec3;

/** Hears what becomes of shells. It is called within a system, so its structural changes wait until that returns. */
@FunctionalInterface
public interface FlightListener {
    void landed(FlightEnd landing);

    /** A shell has bounced at {@code from}, which is then also {@code to}, or has jumped from one wormhole mouth to the other. */
    default void deflected(long shell, Vec3 from, Vec3 to, boolean jumped) {}
}
