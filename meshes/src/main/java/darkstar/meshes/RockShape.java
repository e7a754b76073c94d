package darkstar.meshes;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A rock's surface as a radius in each direction: a ball split by flat fractures, then ridged and cratered. */
final class RockShape {
    private static final float MIN_RADIUS = 0.8f;
    private static final float MAX_RADIUS = 1.12f;
    private static final float MEAN_RADIUS = 0.98f;
    private static final float UNCUT_RADIUS = 1.25f;
    private static final int FRACTURES = 16;
    private static final int RIDGES = 9;
    private static final int CRATERS = 7;
    private static final int SURVEY_POINTS = 256;

    private record Fracture(Vector3fc normal, double distance) {
        double limit(Vector3fc direction) {
            double facing = normal.dot(direction);
            return facing > 0 ? distance / facing : Double.POSITIVE_INFINITY;
        }
    }

    private record Ridge(Vector3fc axis, double frequency, double phase) {
        double height(Vector3fc direction) {
            double crest = 1 - Math.abs(Math.sin(frequency * axis.dot(direction) + phase));
            return 0.2 * crest / frequency;
        }
    }

    private record Crater(Vector3fc centre, double size) {
        double height(Vector3fc direction) {
            double out = centre.distance(direction) / size;
            double bowl = Math.min(0, out * out * out - 1);
            double rim = Math.max(0, 1 - 2.5 * Math.abs(out - 1));
            return size * (0.42 * bowl + 0.1 * rim);
        }
    }

    private final List<Fracture> fractures = new ArrayList<>();
    private final List<Ridge> ridges = new ArrayList<>();
    private final List<Crater> craters = new ArrayList<>();
    private final double meanRelief;

    RockShape(SplittableRandom random) {
        for (int i = 0; i < FRACTURES; i++) {
            fractures.add(new Fracture(direction(random), random.nextDouble(0.8, 1.02)));
        }
        for (int i = 0; i < RIDGES; i++) {
            ridges.add(new Ridge(direction(random), random.nextDouble(2, 7), random.nextDouble(Math.PI)));
        }
        for (int i = 0; i < CRATERS; i++) {
            craters.add(new Crater(direction(random), random.nextDouble(0.22, 0.45)));
        }
        double sum = 0;
        for (int i = 0; i < SURVEY_POINTS; i++) {
            sum += relief(direction(random));
        }
        meanRelief = sum / SURVEY_POINTS;
    }

    /** A unit vector, with every direction equally likely. */
    static Vector3fc direction(SplittableRandom random) {
        double y = random.nextDouble(-1, 1);
        double angle = random.nextDouble(2 * Math.PI);
        double across = Math.sqrt(1 - y * y);
        return new Vector3f((float) (across * Math.cos(angle)), (float) y, (float) (across * Math.sin(angle)));
    }

    float radius(Vector3fc direction) {
        double height = relief(direction) - meanRelief;
        // Easing into the limits keeps peaks pointed, where a clamp would leave patches of a perfect sphere.
        double room = height > 0 ? MAX_RADIUS - MEAN_RADIUS : MEAN_RADIUS - MIN_RADIUS;
        return (float) (MEAN_RADIUS + room * Math.tanh(1.25 * height / room));
    }

    private double relief(Vector3fc direction) {
        double radius = UNCUT_RADIUS;
        for (Fracture fracture : fractures) {
            radius = Math.min(radius, fracture.limit(direction));
        }
        for (Ridge ridge : ridges) {
            radius += ridge.height(direction);
        }
        for (Crater crater : craters) {
            radius += crater.height(direction);
        }
        return radius;
    }
}
