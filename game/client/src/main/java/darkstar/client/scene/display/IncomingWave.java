package darkstar.client.scene.display;

import darkstar.danmaku.BulletColumns;
import darkstar.danmaku.Threat;
import darkstar.danmaku.math.Vec3;
import java.util.List;

/**
 * The wave of bullets that a defender must deal with next.
 *
 * @param axis the unit vector towards where the pattern comes from
 * @param ticks roughly how soon its first bullet draws level with the ship, or infinity if none is closing
 * @param distance how far along the axis that bullet is
 * @param dimmest the opacity of bullets that are far behind it
 */
public record IncomingWave(Vec3 ship, Vec3 axis, float ticks, float distance, float dimmest) {
    /** Bullets this many ticks behind the first belong to its wave. */
    public static final float DEPTH = 22;

    /** A bullet that is slower than this along the axis is ranked by its distance alone. */
    public static final float SLOWEST = 0.1f;

    /** The distance behind the ship at which a bullet counts as having passed. */
    public static final float PASSED_DISTANCE = 2;

    /** A bullet within 45 degrees of the axis comes from the front. */
    private static final float WIDEST_COSINE = 0.707f;

    boolean isEmpty() {
        return ticks == Float.POSITIVE_INFINITY;
    }

    /** Whether any of some threats is part of this wave, or cannot be left until after it. */
    public boolean willHit(List<Threat> threats) {
        return threats.stream().anyMatch(threat -> threat.ticks() < Math.max(50, ticks + DEPTH) || isBeside(threat));
    }

    /** A bullet that closes from the side or from behind waits for no wave, and may be shutting the way out. */
    private boolean isBeside(Threat threat) {
        Vec3 at = threat.position();
        return ahead(at.x(), at.y(), at.z()) < WIDEST_COSINE * at.distance(ship);
    }

    public float ahead(float x, float y, float z) {
        return (x - ship.x()) * axis.x() + (y - ship.y()) * axis.y() + (z - ship.z()) * axis.z();
    }

    /** This wave, or one that starts with a bullet if that comes sooner. */
    IncomingWave orSooner(BulletColumns bullets, int row) {
        float ahead = ahead(bullets.x()[row], bullets.y()[row], bullets.z()[row]);
        float closing = -Math.signum(ahead)
                * (bullets.vx()[row] * axis.x() + bullets.vy()[row] * axis.y() + bullets.vz()[row] * axis.z());
        boolean leaving = closing < -1e-4f && Math.abs(ahead) > PASSED_DISTANCE;
        float own = Math.abs(ahead) / Math.max(SLOWEST, Math.abs(closing));
        return !leaving && own < ticks && own < bullets.ticksLeft()[row]
                ? new IncomingWave(ship, axis, own, ahead, dimmest)
                : this;
    }
}
