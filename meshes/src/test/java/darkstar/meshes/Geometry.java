package darkstar.meshes;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;

/** Measures meshes through their public buffers. */
final class Geometry {
    record Triangle(Vector3d a, Vector3d b, Vector3d c) {
        Vector3d facing() {
            return new Vector3d(b).sub(a).cross(new Vector3d(c).sub(a));
        }

        double area() {
            return facing().length() / 2;
        }
    }

    private Geometry() {}

    static List<Vector3d> vectors(FloatBuffer buffer) {
        List<Vector3d> vectors = new ArrayList<>();
        while (buffer.hasRemaining()) {
            vectors.add(new Vector3d(buffer.get(), buffer.get(), buffer.get()));
        }
        return vectors;
    }

    static List<Triangle> triangles(Mesh... meshes) {
        return Stream.of(meshes)
                .flatMap(mesh -> corners(mesh, mesh.positions()))
                .toList();
    }

    static double area(Mesh mesh) {
        return triangles(mesh).stream().mapToDouble(Triangle::area).sum();
    }

    /** Negative if the faces point inwards. */
    static double volume(Mesh... meshes) {
        return volume(triangles(meshes));
    }

    static double volume(List<Triangle> triangles) {
        return triangles.stream().mapToDouble(t -> t.a().dot(t.facing()) / 6).sum();
    }

    /** Every edge is walked once in each direction, by exactly equal positions. */
    static void assertWatertight(Mesh... meshes) {
        Map<List<Vector3d>, Integer> walks = new HashMap<>();
        for (Triangle t : triangles(meshes)) {
            Stream.of(List.of(t.a(), t.b()), List.of(t.b(), t.c()), List.of(t.c(), t.a()))
                    .forEach(edge -> walks.merge(edge, 1, Integer::sum));
        }
        assertThat(walks.keySet())
                .filteredOn(edge -> walks.get(edge) != 1 || !walks.containsKey(List.of(edge.get(1), edge.get(0))))
                .isEmpty();
    }

    /** Normals are of unit length, and on the front of each triangle that uses them. */
    static void assertSoundNormals(Mesh mesh) {
        assertThat(vectors(mesh.normals())).hasSize(mesh.vertexCount()).allMatch(n -> Math.abs(n.length() - 1) < 1e-5);
        assertThat(leastAgreement(mesh)).isPositive();
    }

    static void assertFlat(Mesh mesh) {
        assertThat(leastAgreement(mesh)).isBetween(0.9999, 1.0001);
    }

    /** The cosine of the widest angle between a triangle's facing and a normal at one of its corners. */
    private static double leastAgreement(Mesh mesh) {
        List<Triangle> faces = triangles(mesh);
        List<Triangle> normals = corners(mesh, mesh.normals()).toList();
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < faces.size(); i++) {
            Vector3d facing = faces.get(i).facing().normalize();
            Triangle n = normals.get(i);
            least = Math.min(Math.min(least, facing.dot(n.a())), Math.min(facing.dot(n.b()), facing.dot(n.c())));
        }
        return least;
    }

    private static Stream<Triangle> corners(Mesh mesh, FloatBuffer attribute) {
        List<Vector3d> values = vectors(attribute);
        IntBuffer indices = mesh.indices();
        return IntStream.range(0, mesh.triangleCount())
                .mapToObj(i -> new Triangle(
                        values.get(indices.get(3 * i)),
                        values.get(indices.get(3 * i + 1)),
                        values.get(indices.get(3 * i + 2))));
    }
}
