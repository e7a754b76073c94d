package darkstar.client.scene.camera;

import darkstar.client.scene.display.DisplayedMatch;
import darkstar.render3d.motion.Viewpoint;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The last word on where the camera is. Whatever the shot, and between shots too, it stays out of things and keeps the shell in view. */
final class CameraConstraints {
    /** How far crags and boiling stand out from a body's radius, and the room that the near plane needs. */
    private static final float ROUGHNESS = 1.13f;

    private static final float MARGIN = 1;

    /** How far from the middle of the picture the shell may get, as a share of the field of view. */
    private static final float LEASH = 0.33f;

    private static final int PASSES = 4;

    private CameraConstraints() {}

    /** Several times over, since leaving one body can mean entering the next. */
    static void keepOutOfBodies(Vector3f eye, DisplayedMatch displayed) {
        for (int pass = 0; pass < PASSES; pass++) {
            displayed.forEachRock((serial, x, y, z, dx, dy, dz, radius) -> keepOut(eye, x, y, z, radius));
            displayed
                    .planets()
                    .forEach(planet -> keepOut(
                            eye,
                            planet.position().x(),
                            planet.position().y(),
                            planet.position().z(),
                            planet.radius()));
            keepOut(eye, 0, 0, 0, displayed.starRadius());
        }
    }

    /** Turns the view no further than it must. */
    static void keepInView(Viewpoint view, Vector3fc point) {
        Vector3f gaze = new Vector3f(view.focus).sub(view.eye);
        Vector3f toPoint = new Vector3f(point).sub(view.eye);
        float excess = gaze.angle(toPoint) - LEASH * (float) Math.toRadians(view.fieldOfView);
        Vector3f axis = gaze.cross(toPoint, toPoint);
        if (excess > 0 && axis.lengthSquared() > 1e-6f) {
            axis.normalize();
            view.focus.set(gaze.rotateAxis(excess, axis.x, axis.y, axis.z)).add(view.eye);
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
