package darkstar.render3d.particles;

import darkstar.render3d.motion.Ease;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Particles that swing out along a Bézier curve and home in on something, which may move meanwhile. */
public final class SplineParticles {
    private record Particle(
            Vector3fc start,
            Vector3fc bend,
            Vector3fc goal,
            double launched,
            float seconds,
            float radius,
            int colour) {}

    private final List<Particle> particles = new ArrayList<>();
    private final Vector3f place = new Vector3f();
    private final int capacity;
    private double now;

    public SplineParticles(int capacity) {
        this.capacity = capacity;
    }

    /** The curve leaves {@code start} towards {@code bend}. {@code goal} is not copied, so the particle follows it. */
    public void emit(Vector3fc start, Vector3fc bend, Vector3fc goal, float seconds, float radius, int colour) {
        if (particles.size() < capacity) {
            particles.add(new Particle(new Vector3f(start), new Vector3f(bend), goal, now, seconds, radius, colour));
        }
    }

    public void advance(float seconds) {
        now += seconds;
        particles.removeIf(particle -> now >= particle.launched() + particle.seconds());
    }

    public void draw(ParticleSink sink) {
        for (Particle particle : particles) {
            float t = Ease.QUAD.at((float) (now - particle.launched()) / particle.seconds());
            place.zero()
                    .fma((1 - t) * (1 - t), particle.start())
                    .fma(2 * t * (1 - t), particle.bend())
                    .fma(t * t, particle.goal());
            sink.add(place.x, place.y, place.z, particle.radius(), particle.colour(), 0);
        }
    }

    public void clear() {
        particles.clear();
    }
}
