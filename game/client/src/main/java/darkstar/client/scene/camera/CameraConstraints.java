package darkstar.client.scene.camera;

import darkstar.client.scene.display.DisplayedMatch;
import darkstar.core.state.CelestialBody;
import darkstar.render3d.motion.Viewpoint;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Corrects the camera after every shot and transition, so that it stays outside bodies and keeps the shell in view. */
final class CameraConstraints {
    /** The factor by which a rough surface exceeds a body's radius. {@link #MARGIN} adds room for the near plane. */
    private static final float ROUGHNESS = 1.13f;

    private static final float MARGIN = 1;

    /** How far from the middle of the picture the shell may get, as a share of the field of view. */
    private static final float MAX_OFF_CENTRE = 0.33f;

    private static final int PASSES = 4;

    private CameraConstraints() {}

    /** Makes several passes, since leaving one body can mean entering the next. */
    static void keepOutOfBodies(Vector3f eye, DisplayedMatch displayed) {
        for (int pass = 0; pass < PASSES; pass++) {
            displayed.forEachRock((serial, x, y, z, dx, dy, dz, radius) -> keepOut(eye, x, y, z, radius));
            for (CelestialBody body : displayed.planets()) {
                // The camera may follow a ship or a shell through a wormhole.
                if (body.isSolid()) {
                    keepOut(
                            eye,
                            body.position().x(),
                            body.position().y(),
                            body.position().z(),
                            body.radius());
                }
            }
            keepOut(eye, 0, 0, 0, displayed.starRadius());
        }
    }

    /** Turns the view by the smallest angle that keeps the point in the picture. */
    static void keepInView(Viewpoint view, Vector3fc point) {
        Vector3f viewDirection = new Vector3f(view.focus).sub(view.eye);
        Vector3f toPoint = new Vector3f(point).sub(view.eye);
        float excess = viewDirection.angle(toPoint) - MAX_OFF_CENTRE * (float) Math.toRadians(view.fieldOfView);
        Vector3f axis = viewDirection.cross(toPoint, toPoint);
        if (excess > 0 && axis.lengthSquared() > 1e-6f) {
            axis.normalize();
            view.focus
                    .set(viewDirection.rotateAxis(excess, axis.x, axis.y, axis.z))
                    .add(view.eye);
        }
    }

    private static void keepOut(Vector3f eye, float x, float y, float z, float radius) {
        float least = radius * ROUGHNESS + MARGIN;
        float distance = eye.distance(x, y, z);
        if (distance < least && distance > 0) {
            eye.sub(x, y, z).mul(least / distance).add(x, y, z);
        }
    }
}
