package darkstar.core.solo;

import darkstar.danmaku.math.Vec3;

/** Where a solo stage is played. The ship faces the star along -z, and flies in an upright window. */
public final class StageLane {
    public static final Vec3 AHEAD = new Vec3(0, 0, -1);
    public static final float HALF_WIDTH = 24;
    public static final float HALF_HEIGHT = 14;

    /** The z coordinates of the ship, of drones and of the star's muzzles. */
    public static final float SHIP = 84;

    public static final float DRONES = 44;
    static final float MUZZLES = 36;

    private StageLane() {}

    public static boolean contains(Vec3 place) {
        return Math.abs(place.x()) <= HALF_WIDTH + 0.01f && Math.abs(place.y()) <= HALF_HEIGHT + 0.01f;
    }
}
