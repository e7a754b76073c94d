package darkstar.client.play;

import darkstar.client.scene.display.VectorConversions;
import darkstar.danmaku.math.Vec3;
import darkstar.render3d.motion.Viewpoint;
import java.util.Optional;

/** Turns a place in the picture into a bearing for the gun, for aiming by mouse in the view from above. */
final class MouseAimBearing {
    /** Nearer to the ship than this, the least move of the mouse would swing the gun right round. */
    private static final float LEAST_DISTANCE = 4;

    private MouseAimBearing() {}

    /**
     * The bearing from the gun to the point that is seen at the gun's own height. Empty if there is no such point.
     *
     * @param right from the middle of the picture, as a share of its height
     * @param up likewise
     */
    static Optional<Float> bearing(Viewpoint view, float right, float up, Vec3 gun) {
        Vec3 eye = VectorConversions.of(view.eye);
        Vec3 ahead = VectorConversions.of(view.focus).minus(eye).unitOr(Vec3.UP);
        float height = 2 * (float) Math.tan(Math.toRadians(view.fieldOfView / 2));
        Vec3 ray = ahead.plus(ahead.right(), right * height).plus(ahead.right().cross(ahead), up * height);
        float reach = (gun.y() - eye.y()) / ray.y();
        Vec3 offset = eye.plus(ray, reach).minus(gun);
        return reach > 0 && Float.isFinite(reach) && offset.length() > LEAST_DISTANCE
                ? Optional.of(offset.bearing())
                : Optional.empty();
    }
}
