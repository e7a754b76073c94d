package darkstar.meshes;

import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Collection;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Finds where a model has no thickness. An edge is open if no face runs back along it. */
final class OpenEdges {
    private record Edge(Vector3fc from, Vector3fc to) {}

    private final Set<Edge> edges = new HashSet<>();

    OpenEdges(Collection<Mesh> model) {
        model.forEach(mesh -> edgesOf(mesh).forEach(edges::add));
    }

    boolean anyIn(Mesh part) {
        return edgesOf(part).anyMatch(edge -> !edges.contains(new Edge(edge.to(), edge.from())));
    }

    private static Stream<Edge> edgesOf(Mesh mesh) {
        FloatBuffer positions = mesh.positions();
        Vector3fc[] points = new Vector3fc[mesh.vertexCount()];
        for (int i = 0; i < points.length; i++) {
            points[i] = new Vector3f(positions.get(), positions.get(), positions.get());
        }
        IntBuffer corners = mesh.indices();
        return IntStream.range(0, corners.limit())
                .mapToObj(i -> new Edge(points[corners.get(i)], points[corners.get(i % 3 == 2 ? i - 2 : i + 1)]));
    }
}
