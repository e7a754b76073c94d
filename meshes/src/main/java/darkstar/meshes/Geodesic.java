package darkstar.meshes;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A unit sphere made by cutting each edge of an icosahedron into {@code frequency} pieces. */
final class Geodesic {
    private static final int SIDES = 5;

    private final MeshBuilder builder = new MeshBuilder();
    private final int frequency;

    private Geodesic(int frequency) {
        this.frequency = frequency;
    }

    static int frequency(int segments) {
        return Math.round((float) segments / SIDES);
    }

    static Mesh sphere(int frequency) {
        Geodesic sphere = new Geodesic(frequency);
        for (int step = 0; step < 2 * SIDES; step += 2) {
            sphere.addFace(new Vector3d(0, 1, 0), belt(step), belt(step + 2));
            sphere.addFace(belt(step), belt(step + 1), belt(step + 2));
            sphere.addFace(belt(step + 1), belt(step + 3), belt(step + 2));
            sphere.addFace(new Vector3d(0, -1, 0), belt(step + 3), belt(step + 1));
        }
        return sphere.builder.build();
    }

    /** The ten corners between the poles zigzag round the equator: even steps above it and odd ones below. */
    private static Vector3dc belt(int step) {
        double angle = Math.PI * (step % (2 * SIDES)) / SIDES;
        return new Vector3d(Math.sin(angle), step % 2 == 0 ? 0.5 : -0.5, Math.cos(angle)).normalize();
    }

    private void addFace(Vector3dc a, Vector3dc b, Vector3dc c) {
        for (int i = 0; i < frequency; i++) {
            for (int j = 0; i + j < frequency; j++) {
                Vector3fc towardsB = point(a, b, c, i + 1, j);
                Vector3fc towardsC = point(a, b, c, i, j + 1);
                addTriangle(point(a, b, c, i, j), towardsB, towardsC);
                if (i + j + 1 < frequency) {
                    addTriangle(towardsB, point(a, b, c, i + 1, j + 1), towardsC);
                }
            }
        }
    }

    /** On an edge one term is zero and the other two commute, so both faces arrive at the same bits. */
    private Vector3fc point(Vector3dc a, Vector3dc b, Vector3dc c, int i, int j) {
        Vector3d sum = a.mul(frequency - i - j, new Vector3d())
                .add(b.mul(i, new Vector3d()))
                .add(c.mul(j, new Vector3d()));
        return new Vector3f().set(sum.normalize());
    }

    private void addTriangle(Vector3fc a, Vector3fc b, Vector3fc c) {
        float middle = longitude(new Vector3f(a).add(b).add(c));
        builder.triangle(vertex(a, middle), vertex(b, middle), vertex(c, middle));
    }

    /** Keeps u near that of the triangle's middle, or a triangle on the seam would sweep the whole texture. */
    private static Vertex vertex(Vector3fc point, float middle) {
        boolean pole = point.x() == 0 && point.z() == 0;
        float u = pole ? middle : longitude(point);
        float v = (float) (0.5 + Math.asin(point.y()) / Math.PI);
        return new Vertex(point, point, u + Math.round(middle - u), v);
    }

    private static float longitude(Vector3fc point) {
        return (float) (0.5 + Math.atan2(point.x(), point.z()) / (2 * Math.PI));
    }
}
