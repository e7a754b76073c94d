package darkstar.client.scene.display;

import darkstar.danmaku.math.Vec3;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Converts between the simulation's immutable vectors and the renderer's mutable ones. */
public final class VectorConversions {
    private VectorConversions() {}

    public static Vector3f of(Vec3 vector) {
        return new Vector3f(vector.x(), vector.y(), vector.z());
    }

    public static void put(Vec3 vector, Vector3f result) {
        result.set(vector.x(), vector.y(), vector.z());
    }

    public static Vec3 of(Vector3fc vector) {
        return new Vec3(vector.x(), vector.y(), vector.z());
    }
}
