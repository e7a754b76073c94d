package darkstar.meshes;

import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Checks a caller's vertex and index arrays, and makes a {@link Mesh} of copies of them. */
final class MeshArrays {
    /** The normal of a vertex whose triangles have no area, or that is in no triangle. */
    private static final Vector3fc UP = new Vector3f(0, 1, 0);

    private MeshArrays() {}

    static Mesh withComputedNormals(float[] givenPositions, int[] givenIndices) {
        float[] positions = checkedPositions(givenPositions);
        int vertices = positions.length / 3;
        int[] indices = checkedIndices(givenIndices, vertices);
        Vector3d[] sums = new Vector3d[vertices];
        for (int i = 0; i < vertices; i++) {
            sums[i] = new Vector3d();
        }
        for (int i = 0; i < indices.length; i += 3) {
            Vector3d facing = Normals.ofTriangle(
                    Mesh.vector(positions, indices[i]),
                    Mesh.vector(positions, indices[i + 1]),
                    Mesh.vector(positions, indices[i + 2]));
            for (int corner = i; corner < i + 3; corner++) {
                sums[indices[corner]].add(facing);
            }
        }
        float[] normals = new float[positions.length];
        for (int i = 0; i < vertices; i++) {
            Mesh.put(Normals.unit(sums[i], UP), normals, i);
        }
        return new Mesh(positions, normals, new float[2 * vertices], new int[0], indices, false);
    }

    static Mesh withGivenNormals(float[] givenPositions, float[] givenNormals, float[] uvs, int[] indices) {
        float[] positions = checkedPositions(givenPositions);
        int vertices = positions.length / 3;
        float[] normals = checkedAttribute("normals", givenNormals, 3, vertices);
        for (int i = 0; i < vertices; i++) {
            Vector3d normal = new Vector3d(Mesh.vector(normals, i));
            if (normal.lengthSquared() == 0) {
                throw new IllegalArgumentException("The normal of vertex " + i + " is zero, so it has no direction");
            }
            Mesh.put(Normals.unit(normal, UP), normals, i);
        }
        return new Mesh(
                positions,
                normals,
                checkedAttribute("uvs", uvs, 2, vertices),
                new int[0],
                checkedIndices(indices, vertices),
                false);
    }

    private static float[] checkedPositions(float[] positions) {
        if (positions.length == 0 || positions.length % 3 != 0) {
            throw new IllegalArgumentException(
                    "positions needs three floats for each of one or more vertices, but has " + positions.length);
        }
        return checkedAttribute("positions", positions, 3, positions.length / 3);
    }

    private static float[] checkedAttribute(String name, float[] given, int floatsPerVertex, int vertices) {
        if (given.length != floatsPerVertex * vertices) {
            throw new IllegalArgumentException(name + " needs " + floatsPerVertex * vertices + " floats for " + vertices
                    + " vertices, but has " + given.length);
        }
        float[] copy = new float[given.length];
        for (int i = 0; i < copy.length; i++) {
            copy[i] = given[i] + 0f; // Turns -0 into 0, as in Vertex.
            if (!Float.isFinite(copy[i])) {
                throw new IllegalArgumentException(name + "[" + i + "], of vertex " + i / floatsPerVertex + ", is "
                        + copy[i] + "; it must be finite");
            }
        }
        return copy;
    }

    private static int[] checkedIndices(int[] given, int vertices) {
        if (given.length == 0 || given.length % 3 != 0) {
            throw new IllegalArgumentException(
                    "indices needs three vertex numbers for each of one or more triangles, but has " + given.length);
        }
        int[] copy = given.clone();
        for (int i = 0; i < copy.length; i++) {
            if (copy[i] < 0 || copy[i] >= vertices) {
                throw new IllegalArgumentException(
                        "indices[" + i + "] is " + copy[i] + ", but the vertices are numbered 0 to " + (vertices - 1));
            }
        }
        return copy;
    }
}
