package darkstar.client.scene.ships;

import darkstar.meshes.TexturedModel;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.HashMap;
import java.util.Map;
import org.joml.Intersectionf;
import org.joml.Vector3f;

/** How high the top of a ship's model is at each place, in the ship's own space. */
final class ShipModelHeightMap {
    private static final float BURIED = 0.02f;
    private static final float FIN = 0.06f;

    private record Place(float x, float z) {}

    private final TexturedModel model;
    private final Map<Place, Float> known = new HashMap<>();

    ShipModelHeightMap(TexturedModel model) {
        this.model = model;
    }

    /** The height for a part that is meant for a point: its own, or the surface's if it would be buried. A fin buries nothing. */
    float clear(float x, float y, float z) {
        boolean buried = Math.min(at(x - FIN, z), at(x + FIN, z)) > y + BURIED;
        return buried ? Math.max(y, at(x, z) + BURIED) : y;
    }

    /** It is -1 where the model has nothing. */
    private float at(float x, float z) {
        return known.computeIfAbsent(new Place(x, z), this::measure);
    }

    private float measure(Place place) {
        Vector3f above = new Vector3f(place.x(), 1, place.z());
        Vector3f down = new Vector3f(0, -1, 0);
        float top = -1;
        for (TexturedModel.Part part : model.parts()) {
            IntBuffer indices = part.mesh().indices();
            FloatBuffer positions = part.mesh().positions();
            for (int i = 0; i < indices.limit(); i += 3) {
                float drop = Intersectionf.intersectRayTriangle(
                        above,
                        down,
                        vertex(positions, indices.get(i)),
                        vertex(positions, indices.get(i + 1)),
                        vertex(positions, indices.get(i + 2)),
                        1e-7f);
                top = drop >= 0 ? Math.max(top, 1 - drop) : top;
            }
        }
        return top;
    }

    private static Vector3f vertex(FloatBuffer positions, int index) {
        return new Vector3f(positions.get(3 * index), positions.get(3 * index + 1), positions.get(3 * index + 2));
    }
}
