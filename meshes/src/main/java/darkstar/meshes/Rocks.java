package darkstar.meshes;

import java.util.SplittableRandom;
import org.joml.Vector3f;

/** Asteroids. */
public final class Rocks {
    /** How far a vertex may slide over the surface, in edges. Much more could fold a triangle over. */
    private static final float SCATTER = 0.28f;

    private Rocks() {}

    /**
     * A faceted rock whose vertices lie 0.8 to 1.12 from the origin, and about 1 on average. The seed alone decides the
     * shape, so the densities of one seed can stand in for each other.
     *
     * @param segments as for {@link Primitives#sphere}
     */
    public static Mesh rock(long seed, int segments) {
        Mesh sphere = Primitives.sphere(segments);
        SplittableRandom random = new SplittableRandom(seed);
        RockShape shape = new RockShape(random);
        // Scattering the samples breaks up the sphere's regular pattern without changing the surface they lie on.
        float scatter = SCATTER / Geodesic.frequency(segments);
        return sphere.faceted().warped(point -> {
            Vector3f direction = point.fma(scatter, RockShape.direction(random)).normalize();
            direction.mul(shape.radius(direction));
        });
    }
}
