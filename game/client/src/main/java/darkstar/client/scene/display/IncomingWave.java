package darkstar.client.scene.display;

import darkstar.danmaku.Swarm;
import darkstar.danmaku.Threat;
import darkstar.danmaku.math.Vec3;
import java.util.List;

/**
 * The wave of bullets that a defender must deal with next.
 *
 * @param axis the unit vector towards where the pattern comes from
 * @param ticks roughly how soon its first bullet draws level with the ship, or infinity if none is closing
 * @param distance how far along the axis that bullet is
 * @param dimmest the urgency of bullets that are far behind it
 */
public record IncomingWave(Vec3 ship, Vec3 axis, float ticks, float distance, float dimmest) {
    /** Bullets this many ticks behind the first belong to its wave. */
    private static final float DEPTH = 22;

    private static final float FADE_TICKS = 40;

    /** A bullet that is slower than this along the axis is ranked by its distance alone. */
    private static final float SLOWEST = 0.1f;

    /** The distance behind the ship at which a bullet counts as having passed. */
    private static final float PASSED_DISTANCE = 2;

    public static IncomingWave of(Swarm swarm, Vec3 ship, Vec3 axis, float dimmest) {
        IncomingWave none = new IncomingWave(ship, axis, Float.POSITIVE_INFINITY, 0, dimmest);
        float[] first = {none.ticks, 0};
        swarm.forEach((x, y, z, vx, vy, vz, radius, look, side, life) -> {
            float ticks = none.ticksUntilLevel(x, y, z, vx, vy, vz);
            if (ticks < first[0] && ticks < life) {
                first[0] = ticks;
                first[1] = none.ahead(x, y, z);
            }
        });
        return new IncomingWave(ship, axis, first[0], first[1], dimmest);
    }

    boolean isEmpty() {
        return ticks == Float.POSITIVE_INFINITY;
    }

    /** Whether the soonest of some threats is part of this wave, or too near to be left until after it. */
    public boolean willHit(List<Threat> threats) {
        return !threats.isEmpty() && threats.get(0).ticks() < Math.max(50, ticks + DEPTH);
    }

    /** How much a bullet should stand out, from 0 to 1: the wave most, and what has passed least. */
    public float urgency(float x, float y, float z, float vx, float vy, float vz) {
        float own = ticksUntilLevel(x, y, z, vx, vy, vz);
        if (own == Float.POSITIVE_INFINITY) {
            return ahead(x, y, z) > 0 ? Math.min(1, 2 * dimmest) : Math.max(0, 0.3f + ahead(x, y, z) / 40);
        }
        // Bullets that come from behind are dimmed, since they stand between the ship and the camera.
        float brightest = ahead(x, y, z) < -PASSED_DISTANCE ? 0.55f : 1;
        return Math.min(brightest, Math.max(dimmest, 1 - (own - ticks - DEPTH) / FADE_TICKS));
    }

    public float ahead(float x, float y, float z) {
        return (x - ship.x()) * axis.x() + (y - ship.y()) * axis.y() + (z - ship.z()) * axis.z();
    }

    private float ticksUntilLevel(float x, float y, float z, float vx, float vy, float vz) {
        float ahead = ahead(x, y, z);
        float closing = -Math.signum(ahead) * (vx * axis.x() + vy * axis.y() + vz * axis.z());
        return closing < -1e-4f && Math.abs(ahead) > PASSED_DISTANCE
                ? Float.POSITIVE_INFINITY
                : Math.abs(ahead) / Math.max(SLOWEST, Math.abs(closing));
    }
}
