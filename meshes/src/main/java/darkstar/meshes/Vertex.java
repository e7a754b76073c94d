package darkstar.meshes;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A corner of a triangle while a mesh is being made. Nobody changes the vectors once they are in one. */
record Vertex(Vector3fc position, Vector3fc normal, float u, float v, int colour) {
    /** The colour that changes nothing, as {@code 0xAARRGGBB}. */
    static final int WHITE = 0xFFFFFFFF;

    Vertex {
        // Adding zero turns -0 into 0, which equals() would tell apart.
        position = position.add(0, 0, 0, new Vector3f());
        normal = normal.add(0, 0, 0, new Vector3f());
    }

    Vertex(Vector3fc position, Vector3fc normal, float u, float v) {
        this(position, normal, u, v, WHITE);
    }

    Vertex withNormal(Vector3fc newNormal) {
        return new Vertex(position, newNormal, u, v, colour);
    }
}
