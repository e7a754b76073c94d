package darkstar.meshes;

import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Normals of triangles. They are worked out in doubles, as squaring a small or large area is too much for a float. */
final class Normals {
    private Normals() {}

    /** The normal points out of the triangle's front, and is twice as long as its area. */
    static Vector3d ofTriangle(Vector3fc a, Vector3fc b, Vector3fc c) {
        return new Vector3d(b).sub(a).cross(new Vector3d(c).sub(a));
    }

    /** The direction at unit length, or {@code fallback} if it is zero or not finite. */
    static Vector3fc unit(Vector3d direction, Vector3fc fallback) {
        Vector3d unit = direction.normalize(new Vector3d());
        return unit.isFinite() ? new Vector3f().set(unit) : fallback;
    }
}
