package darkstar.client.scene.display;

import darkstar.core.state.CelestialBody;
import darkstar.danmaku.math.Sweep;
import darkstar.danmaku.math.Vec3;
import darkstar.render3d.motion.Ease;
import java.util.List;
import org.joml.Vector3fc;

/** What the bodies hide from the eye. */
public final class BodyOcclusion {
    /** What is left of a body that is in the way. */
    private static final float FAINTEST = 0.2f;

    private BodyOcclusion() {}

    /** A body's opacity. It fades where it would hide the camera's subject, or fill the view from beside the eye. */
    public static float opacity(CelestialBody body, Vector3fc eye, Vector3fc subject) {
        Vec3 centre = body.position();
        float radius = body.radius();
        float margin = 0.25f * radius + 2;
        float toSubject = subject.distance(centre.x(), centre.y(), centre.z());
        // A subject that touches a body is not hidden by it, so the line may pass as near as the subject is.
        float beside = 1 + (gap(centre, eye, subject) - Math.min(radius + margin, toSubject)) / margin;
        float outside = (toSubject - 0.6f * radius) / (0.3f * radius);
        float room = (eye.distance(centre.x(), centre.y(), centre.z()) - 1.15f * radius) / (0.6f * radius + 6);
        // Rounding must not leave a body that is clear of the line just short of opaque.
        float shown = 1.02f * Math.min(Math.min(beside, outside), room);
        return FAINTEST + (1 - FAINTEST) * Ease.LINEAR.at(shown);
    }

    /** 1 for a ball that is well clear of the line from the eye to a point, falling to 0 as it comes to cover the point. */
    public static float clearOfSight(float x, float y, float z, float radius, Vector3fc eye, Vec3 point) {
        float fromX = eye.x() - x;
        float fromY = eye.y() - y;
        float fromZ = eye.z() - z;
        float gap = gap(fromX, fromY, fromZ, point.x() - eye.x(), point.y() - eye.y(), point.z() - eye.z());
        return Ease.LINEAR.at(2 * (gap / Math.max(0.1f, radius) - 0.7f));
    }

    /** Whether the star or a body lies between the eye and a point. */
    public static boolean isHidden(Vector3fc point, Vector3fc eye, DisplayedMatch displayed) {
        List<CelestialBody> bodies = displayed.planets();
        for (int i = 0; i < bodies.size(); i++) {
            if (gap(bodies.get(i).position(), eye, point) < bodies.get(i).radius()) {
                return true;
            }
        }
        return gap(Vec3.ZERO, eye, point) < displayed.starRadius();
    }

    /** How near a straight line between two points comes to a place. */
    private static float gap(Vec3 place, Vector3fc from, Vector3fc to) {
        return gap(
                from.x() - place.x(),
                from.y() - place.y(),
                from.z() - place.z(),
                to.x() - from.x(),
                to.y() - from.y(),
                to.z() - from.z());
    }

    /** The same, for a line that starts at (x, y, z) from the place. */
    private static float gap(float x, float y, float z, float dx, float dy, float dz) {
        float share = Sweep.nearest(x, y, z, dx, dy, dz);
        return Vec3.length(x + dx * share, y + dy * share, z + dz * share);
    }
}
