package darkstar.meshes;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Simple shapes about the origin. {@code cells} may be 1 to 512 and {@code segments} 3 to 1024; anything else is an
 * {@link IllegalArgumentException}.
 */
public final class Primitives {
    private static final int MAX_CELLS = 512;
    private static final int MIN_SEGMENTS = 3;
    private static final int MAX_SEGMENTS = 1024;
    private static final int MIN_TUBE_SIDES = 3;

    private Primitives() {}

    /** A square from -1 to 1 in x and z that faces +y, with {@code cells} cells along each side. */
    public static Mesh plane(int cells) {
        requireCells(cells);
        MeshBuilder builder = new MeshBuilder();
        addSquare(builder, cells, new Vector3f(1, 0, 0), new Vector3f(0, 1, 0), 0);
        return builder.build();
    }

    /** A cube from -1 to 1 with hard edges, and {@code cells} cells along each of them. */
    public static Mesh cube(int cells) {
        requireCells(cells);
        MeshBuilder builder = new MeshBuilder();
        for (int side = -1; side <= 1; side += 2) {
            addSquare(builder, cells, new Vector3f(0, 0, -side), new Vector3f(side, 0, 0), 1);
            addSquare(builder, cells, new Vector3f(1, 0, 0), new Vector3f(0, side, 0), 1);
            addSquare(builder, cells, new Vector3f(side, 0, 0), new Vector3f(0, 0, side), 1);
        }
        return builder.build();
    }

    /**
     * A geodesic sphere of radius 1 with roughly {@code segments} edges round its equator. Density rises in steps: it
     * has 20n² triangles, where n is the nearest whole number to {@code segments / 5}. Texture coordinates are
     * longitude and latitude; u strays outside 0 to 1 in triangles that cross the seam.
     */
    public static Mesh sphere(int segments) {
        requireSegments(segments);
        return Geodesic.sphere(Geodesic.frequency(segments));
    }

    /** A cone with its tip at y = 1 and a capped base of radius 1 at y = -1, with {@code segments} edges round it. */
    public static Mesh cone(int segments) {
        requireSegments(segments);
        // Rings add nothing to the shape, but give a warp or a vertex shader something to bend.
        int rings = Math.max(1, segments / 8);
        return new MeshBuilder()
                .grid(segments, rings, (column, row) -> {
                    Vector3fc out = around(column, segments);
                    float height = (float) row / rings;
                    return new Vertex(
                            out.mul(1 - height, new Vector3f()).add(0, 2 * height - 1, 0),
                            out.mul(2, new Vector3f()).add(0, 1, 0).normalize(),
                            (float) column / segments,
                            height);
                })
                .grid(segments, rings, (column, row) -> {
                    Vector3fc point =
                            around(column, segments).mul((float) row / rings).add(0, -1, 0);
                    return new Vertex(point, new Vector3f(0, -1, 0), (1 + point.x()) / 2, (1 + point.z()) / 2);
                })
                .build();
    }

    /**
     * A ring of radius 1 about the y axis, with {@code segments} edges round it.
     *
     * @param tubeRadius from 0.001 to 0.99, which leaves a tube and a hole
     */
    public static Mesh torus(float tubeRadius, int segments) {
        requireSegments(segments);
        if (!(tubeRadius >= 0.001f && tubeRadius <= 0.99f)) {
            throw new IllegalArgumentException("tubeRadius must be from 0.001 to 0.99, but is " + tubeRadius);
        }
        // Square cells would leave a thin tube with too few sides to look round, hence the root.
        int sides = Math.max(MIN_TUBE_SIDES, (int) Math.round(segments * Math.sqrt(tubeRadius)));
        return new MeshBuilder()
                .grid(segments, sides, (column, row) -> {
                    Vector3fc centre = around(column, segments);
                    Vector3fc tube = around(row, sides);
                    Vector3fc normal = centre.mul(tube.z(), new Vector3f()).add(0, tube.x(), 0);
                    return new Vertex(
                            normal.mul(tubeRadius, new Vector3f()).add(centre),
                            normal,
                            (float) column / segments,
                            (float) row / sides);
                })
                .build();
    }

    private static void addSquare(MeshBuilder builder, int cells, Vector3fc right, Vector3fc normal, float distance) {
        Vector3fc up = normal.cross(right, new Vector3f());
        builder.grid(cells, cells, (column, row) -> {
            // Dividing last makes the steps exactly symmetric, so faces that run opposite ways meet without a crack.
            Vector3fc position = normal.mul(distance, new Vector3f())
                    .fma((float) (2 * column - cells) / cells, right)
                    .fma((float) (2 * row - cells) / cells, up);
            return new Vertex(position, normal, (float) column / cells, (float) row / cells);
        });
    }

    /** A point on the unit circle about y, from +z towards +x. The last step lands exactly on the first. */
    private static Vector3f around(int step, int steps) {
        double angle = 2 * Math.PI * (step % steps) / steps;
        return new Vector3f((float) Math.sin(angle), 0, (float) Math.cos(angle));
    }

    private static void requireCells(int cells) {
        requireWithin("cells", cells, 1, MAX_CELLS);
    }

    private static void requireSegments(int segments) {
        requireWithin("segments", segments, MIN_SEGMENTS, MAX_SEGMENTS);
    }

    private static void requireWithin(String name, int value, int min, int max) {
        if (value < min || value > max) {
            throw new IllegalArgumentException(name + " must be from " + min + " to " + max + ", but is " + value);
        }
    }
}
