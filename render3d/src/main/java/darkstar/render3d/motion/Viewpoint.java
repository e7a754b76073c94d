package darkstar.render3d.motion;

import org.joml.Vector3f;

/** Where a camera is and what it looks at. It is always upright, so it must not look straight up or down. */
public final class Viewpoint {
    public final Vector3f eye = new Vector3f(0, 0, 10);
    public final Vector3f focus = new Vector3f();

    /** The vertical field of view, in degrees. */
    public float fieldOfView = 55;

    public void set(Viewpoint other) {
        eye.set(other.eye);
        focus.set(other.focus);
        fieldOfView = other.fieldOfView;
    }
}
