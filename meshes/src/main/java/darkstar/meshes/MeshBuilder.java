package darkstar.meshes;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Collects vertices and triangles into a {@link Mesh}. */
final class MeshBuilder {
    /** The vertex at a crossing of a grid. Seen from the front, columns run to the right and rows run up. */
    @FunctionalInterface
    interface Grid {
        Vertex at(int column, int row);
    }

    private final Map<Vertex, Integer> shared = new HashMap<>();
    private float[] positions = new float[3 * 64];
    private float[] normals = new float[3 * 64];
    private float[] uvs = new float[2 * 64];
    private int[] colours = new int[64];
    private int[] indices = new int[3 * 64];
    private int vertexCount;
    private int indexCount;

    /** Adds a vertex and returns its number. */
    int vertex(Vertex vertex) {
        if (3 * vertexCount == positions.length) {
            positions = Arrays.copyOf(positions, 2 * positions.length);
            normals = Arrays.copyOf(normals, 2 * normals.length);
            uvs = Arrays.copyOf(uvs, 2 * uvs.length);
            colours = Arrays.copyOf(colours, 2 * colours.length);
        }
        Mesh.put(vertex.position(), positions, vertexCount);
        Mesh.put(vertex.normal(), normals, vertexCount);
        uvs[2 * vertexCount] = vertex.u();
        uvs[2 * vertexCount + 1] = vertex.v();
        colours[vertexCount] = vertex.colour();
        return vertexCount++;
    }

    void triangle(int a, int b, int c) {
        if (indexCount == indices.length) {
            indices = Arrays.copyOf(indices, 2 * indices.length);
        }
        indices[indexCount++] = a;
        indices[indexCount++] = b;
        indices[indexCount++] = c;
    }

    /** Adds a triangle that shares any equal vertex with the others added this way. */
    void triangle(Vertex a, Vertex b, Vertex c) {
        triangle(share(a), share(b), share(c));
    }

    /** Adds two triangles for each cell, or one where a side of the cell shrinks to a point, as at a cone's tip. */
    MeshBuilder grid(int columns, int rows, Grid grid) {
        int first = vertexCount;
        for (int row = 0; row <= rows; row++) {
            for (int column = 0; column <= columns; column++) {
                vertex(grid.at(column, row));
            }
        }
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                int below = first + row * (columns + 1) + column;
                int above = below + columns + 1;
                if (!coincide(below, below + 1)) {
                    triangle(below, below + 1, above + 1);
                }
                if (!coincide(above, above + 1)) {
                    triangle(below, above + 1, above);
                }
            }
        }
        return this;
    }

    Mesh build() {
        return build(false);
    }

    /** As {@link #build()}; {@code faceted} promises that each triangle has its own vertices and a flat normal. */
    Mesh build(boolean faceted) {
        boolean coloured = Arrays.stream(colours, 0, vertexCount).anyMatch(colour -> colour != Vertex.WHITE);
        return new Mesh(
                Arrays.copyOf(positions, 3 * vertexCount),
                Arrays.copyOf(normals, 3 * vertexCount),
                Arrays.copyOf(uvs, 2 * vertexCount),
                Arrays.copyOf(colours, coloured ? vertexCount : 0),
                Arrays.copyOf(indices, indexCount),
                faceted);
    }

    private int share(Vertex vertex) {
        return shared.computeIfAbsent(vertex, this::vertex);
    }

    private boolean coincide(int a, int b) {
        return Arrays.equals(positions, 3 * a, 3 * a + 3, positions, 3 * b, 3 * b + 3);
    }
}
