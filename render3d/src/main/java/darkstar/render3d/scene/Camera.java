package darkstar.render3d.scene;

import darkstar.render3d.motion.Viewpoint;
import org.joml.FrustumIntersection;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4i;

/** An upright perspective view, and the maths that relates the world to the picture. */
public final class Camera {
    static final float NEAR = 0.5f;
    private static final float FAR = 8000;

    final Matrix4f view = new Matrix4f();
    final Matrix4f projection = new Matrix4f();

    private final Matrix4f viewProjection = new Matrix4f();
    private final FrustumIntersection frustum = new FrustumIntersection();
    private final Vector3f eye = new Vector3f();
    /** What a size on screen is multiplied by when a mesh's density is chosen. */
    float detail = 1;

    private int width = 1;
    private int height = 1;

    Camera() {}

    void set(Viewpoint from, int pixelsWide, int pixelsHigh) {
        width = pixelsWide;
        height = pixelsHigh;
        eye.set(from.eye);
        view.setLookAt(from.eye.x, from.eye.y, from.eye.z, from.focus.x, from.focus.y, from.focus.z, 0, 1, 0);
        projection.setPerspective((float) Math.toRadians(from.fieldOfView), (float) width / height, NEAR, FAR);
        frustum.set(projection.mul(view, viewProjection));
    }

    public Vector3fc eye() {
        return eye;
    }

    /**
     * Where a point appears: x and y from 0 to 1 across and down the picture, and z its distance in front of the eye. For a
     * point behind the eye z is negative, and x and y still lie towards the side that it is on.
     */
    public Vector3f project(Vector3fc point, Vector3f result) {
        view.transformPosition(point, result);
        float depth = -result.z;
        float divisor = 2 * Math.max(Math.abs(depth), 1e-3f);
        return result.set(
                0.5f + result.x * projection.m00() / divisor, 0.5f - result.y * projection.m11() / divisor, depth);
    }

    /** The share of the picture's height that a length covers at a point. */
    public float shareOfHeight(Vector3fc at, float length) {
        return length * projection.m11() / 2 / Math.max(NEAR, at.distance(eye));
    }

    float pixelsAcross(Vector3fc at, float length) {
        return height * shareOfHeight(at, length);
    }

    /** Whether any of a ball may be in the picture. */
    public boolean sees(Vector3fc centre, float radius) {
        return frustum.testSphere(centre, radius);
    }

    /** The left, bottom, right and top of a box of pixels that holds all that is seen of a ball. */
    Vector4i pixelsCovered(Vector3fc centre, float radius) {
        Vector3f at = view.transformPosition(centre, new Vector3f());
        float nearest = -at.z - radius;
        float furthest = -at.z + radius;
        if (nearest < NEAR) {
            return new Vector4i(0, 0, width, height);
        }
        return new Vector4i(
                pixel(Math.min((at.x - radius) / nearest, (at.x - radius) / furthest) * projection.m00(), width, -1),
                pixel(Math.min((at.y - radius) / nearest, (at.y - radius) / furthest) * projection.m11(), height, -1),
                pixel(Math.max((at.x + radius) / nearest, (at.x + radius) / furthest) * projection.m00(), width, 1),
                pixel(Math.max((at.y + radius) / nearest, (at.y + radius) / furthest) * projection.m11(), height, 1));
    }

    /** {@code place} runs from -1 to 1 across the picture. */
    private static int pixel(float place, int size, int margin) {
        return Math.max(0, Math.min(size, Math.round((place + 1) * size / 2) + margin));
    }

    int width() {
        return width;
    }

    int height() {
        return height;
    }
}
