package darkstar.meshes;

import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Immutable indexed triangles. Each buffer is a fresh read-only view of the heap, so copy it to give it to C. */
public final class Mesh {
    private final float[] positions;
    private final float[] normals;
    private final float[] uvs;
    private final int[] colours;
    private final int[] indices;
    private final boolean faceted;
    private final float radius;

    /** Takes over the arrays. */
    Mesh(float[] positions, float[] normals, float[] uvs, int[] colours, int[] indices, boolean faceted) {
        this.positions = positions;
        this.normals = normals;
        this.uvs = uvs;
        this.colours = colours;
        this.indices = indices;
        this.faceted = faceted;
        double farthest = 0;
        for (int i = 0; i < positions.length; i += 3) {
            farthest = Math.max(farthest, Vector3d.length(positions[i], positions[i + 1], positions[i + 2]));
        }
        radius = (float) farthest;
    }

    /**
     * Makes a mesh of your own triangles. It is smooth wherever they share a vertex, and its texture coordinates are 0. The
     * arrays are copied, and laid out as {@link #positions} and {@link #indices} say.
     *
     * @throws IllegalArgumentException if an array is empty or of a wrong length, a number is not finite, or an index names no
     *     vertex
     */
    public static Mesh of(float[] positions, int[] indices) {
        return MeshArrays.withComputedNormals(positions, indices);
    }

    /** Makes a mesh as {@link #of(float[], int[])} does, with your own normals and texture coordinates. A normal may have any length but 0. */
    public static Mesh of(float[] positions, float[] normals, float[] uvs, int[] indices) {
        return MeshArrays.withGivenNormals(positions, normals, uvs, indices);
    }

    public int vertexCount() {
        return positions.length / 3;
    }

    public int triangleCount() {
        return indices.length / 3;
    }

    /** Three floats for each vertex. */
    public FloatBuffer positions() {
        return FloatBuffer.wrap(positions).asReadOnlyBuffer();
    }

    /** Three floats for each vertex, of unit length. */
    public FloatBuffer normals() {
        return FloatBuffer.wrap(normals).asReadOnlyBuffer();
    }

    /** Two floats for each vertex. */
    public FloatBuffer uvs() {
        return FloatBuffer.wrap(uvs).asReadOnlyBuffer();
    }

    /** A colour for each vertex, as {@code 0xAARRGGBB}, or none at all if every vertex is white. */
    public IntBuffer colours() {
        return IntBuffer.wrap(colours).asReadOnlyBuffer();
    }

    /** Three vertex numbers for each triangle, counter-clockwise from the front. */
    public IntBuffer indices() {
        return IntBuffer.wrap(indices).asReadOnlyBuffer();
    }

    /** The distance from the origin to the farthest vertex. */
    public float radius() {
        return radius;
    }

    /**
     * A copy with its vertices moved and its normals worked out anew. Seams stay smooth and hard edges stay hard.
     *
     * @param move changes a position in place. It sees each distinct position once, so even a random move cannot tear
     *     the surface. A move that mirrors turns the mesh inside out.
     * @throws IllegalArgumentException if a moved position is not finite
     */
    public Mesh warped(Consumer<Vector3f> move) {
        Map<Vector3fc, Vector3fc> destinations = new HashMap<>();
        float[] moved = new float[positions.length];
        for (int i = 0; i < vertexCount(); i++) {
            put(destinations.computeIfAbsent(vector(positions, i), from -> destination(from, move)), moved, i);
        }
        return faceted
                ? new Mesh(moved, normals, uvs, colours, indices, false).faceted()
                : new Mesh(moved, smoothNormals(moved), uvs, colours, indices, false);
    }

    /** {@code factor} is positive. */
    Mesh scaled(float factor) {
        float[] scaled = new float[positions.length];
        for (int i = 0; i < scaled.length; i++) {
            scaled[i] = positions[i] * factor;
        }
        return new Mesh(scaled, normals, uvs, colours, indices, faceted);
    }

    /** A copy that is turned about the origin, and then shifted. */
    Mesh moved(Quaternionfc turn, Vector3fc shift) {
        float[] moved = new float[positions.length];
        float[] turned = new float[normals.length];
        Vector3f scratch = new Vector3f();
        for (int i = 0; i < vertexCount(); i++) {
            put(turn.transform(vector(positions, i), scratch).add(shift), moved, i);
            put(turn.transform(vector(normals, i), scratch), turned, i);
        }
        return new Mesh(moved, turned, uvs, colours, indices, faceted);
    }

    /** A copy shaded flat: each triangle has three vertices of its own, which carry its normal. */
    public Mesh faceted() {
        if (faceted) {
            return this;
        }
        MeshBuilder builder = new MeshBuilder();
        for (int i = 0; i < indices.length; i += 3) {
            Vector3d facing = facing(positions, i);
            for (int corner = i; corner < i + 3; corner++) {
                Vertex vertex = vertex(indices[corner]);
                builder.vertex(vertex.withNormal(Normals.unit(facing, vertex.normal())));
            }
            builder.triangle(i, i + 1, i + 2);
        }
        return builder.build(true);
    }

    /** Vertices that agreed in position and normal before the move pool their triangles, which hides seams. */
    private float[] smoothNormals(float[] moved) {
        record SmoothingGroup(Vector3fc position, Vector3fc normal) {}
        Map<SmoothingGroup, Vector3d> groups = new HashMap<>();
        Vector3d[] sums = new Vector3d[vertexCount()];
        for (int i = 0; i < sums.length; i++) {
            sums[i] = groups.computeIfAbsent(
                    new SmoothingGroup(vector(positions, i), vector(normals, i)), group -> new Vector3d());
        }
        for (int i = 0; i < indices.length; i += 3) {
            Vector3d facing = facing(moved, i);
            for (int corner = i; corner < i + 3; corner++) {
                sums[indices[corner]].add(facing);
            }
        }
        float[] smooth = new float[normals.length];
        for (int i = 0; i < sums.length; i++) {
            put(Normals.unit(sums[i], vector(normals, i)), smooth, i);
        }
        return smooth;
    }

    private Vector3d facing(float[] points, int firstIndex) {
        return Normals.ofTriangle(
                vector(points, indices[firstIndex]),
                vector(points, indices[firstIndex + 1]),
                vector(points, indices[firstIndex + 2]));
    }

    private Vertex vertex(int i) {
        return new Vertex(
                vector(positions, i),
                vector(normals, i),
                uvs[2 * i],
                uvs[2 * i + 1],
                colours.length == 0 ? Vertex.WHITE : colours[i]);
    }

    private static Vector3fc destination(Vector3fc from, Consumer<Vector3f> move) {
        Vector3f to = new Vector3f(from);
        move.accept(to);
        if (!to.isFinite()) {
            throw new IllegalArgumentException("The warp moves " + from + " to " + to + ", which is not finite");
        }
        return to.add(0, 0, 0); // No -0, as in Vertex.
    }

    static Vector3fc vector(float[] array, int i) {
        return new Vector3f(array[3 * i], array[3 * i + 1], array[3 * i + 2]);
    }

    static void put(Vector3fc vector, float[] array, int i) {
        array[3 * i] = vector.x();
        array[3 * i + 1] = vector.y();
        array[3 * i + 2] = vector.z();
    }
}
