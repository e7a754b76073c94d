package darkstar.client.scene.ships;

import darkstar.client.scene.materials.PartRole;
import darkstar.meshes.Mesh;
import darkstar.meshes.Primitives;
import darkstar.meshes.Surface;
import darkstar.meshes.TexturedModel;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Gives a ship that has no accent a pod on each wing tip, so that it still shows its pilot's colour. */
final class AccentPods {
    /** Half of a pod's width, height and length, for a ship with a radius of 1. */
    private static final Vector3fc HALF_SIZE = new Vector3f(0.065f, 0.065f, 0.24f);

    /** Vertices this near to the outermost belong to the wing tip too. */
    private static final float TIP_WIDTH = 0.02f;

    private AccentPods() {}

    static TexturedModel addedTo(TexturedModel ship) {
        if (ship.parts().stream().anyMatch(part -> PartRole.of(part) == PartRole.ACCENT)) {
            return ship;
        }
        List<Vector3f> points =
                ship.parts().stream().flatMap(part -> points(part.mesh())).toList();
        List<TexturedModel.Part> parts = new ArrayList<>(ship.parts());
        parts.add(podAt(wingTip(points, -1)));
        parts.add(podAt(wingTip(points, 1)));
        return new TexturedModel(parts, ship.warnings());
    }

    static Stream<Vector3f> points(Mesh mesh) {
        FloatBuffer positions = mesh.positions();
        return IntStream.range(0, mesh.vertexCount())
                .mapToObj(i -> new Vector3f(positions.get(3 * i), positions.get(3 * i + 1), positions.get(3 * i + 2)));
    }

    /** The middle of the outermost vertices. {@code side} is -1 for the left, and 1 for the right. */
    private static Vector3fc wingTip(List<Vector3f> points, int side) {
        double outermost =
                points.stream().mapToDouble(point -> side * point.x).max().orElseThrow();
        Vector3f least = new Vector3f(Float.MAX_VALUE);
        Vector3f most = new Vector3f(-Float.MAX_VALUE);
        for (Vector3f point : points) {
            if (side * point.x >= outermost - TIP_WIDTH) {
                least.min(point);
                most.max(point);
            }
        }
        return least.lerp(most, 0.5f);
    }

    private static TexturedModel.Part podAt(Vector3fc place) {
        Mesh pod = Primitives.sphere(16).warped(point -> point.mul(HALF_SIZE).add(place));
        return new TexturedModel.Part(
                pod, new Surface("accent", new Vector3f(1), new Vector3f()), null, null, null, 0, false);
    }
}
