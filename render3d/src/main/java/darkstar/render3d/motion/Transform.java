package darkstar.render3d.motion;

import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Where something is, how it is turned and how big it is. Its owner changes the parts in place. */
public final class Transform {
    public final Vector3f position = new Vector3f();
    public final Quaternionf rotation = new Quaternionf();
    public final Vector3f scale = new Vector3f(1);

    /** Takes a point from the thing's own space to the world, in place, and returns it. */
    public Vector3f carry(Vector3f point) {
        return rotation.transform(point.mul(scale)).add(position);
    }
}
