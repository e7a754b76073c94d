package darkstar.render3d.particles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ParticlesTest {
    private final List<Vector3f> drawn = new ArrayList<>();
    private final ParticleSink sink = (x, y, z, radius, colour, variant) -> drawn.add(new Vector3f(x, y, z));

    @ParameterizedTest
    @ValueSource(ints = {10, 144})
    void debrisCoastsTheSameDistanceAtAnyFrameRateThenGoes(int frames) {
        VerletParticles debris = new VerletParticles(1, 1);
        debris.emit(new Vector3f(), new Vector3f(10, 0, 0), 2, 1, -1);
        debris.emit(new Vector3f(), new Vector3f(), 2, 1, -1);
        IntStream.range(0, frames).forEach(frame -> debris.advance(1f / frames));
        debris.draw(sink);
        debris.advance(1.1f);
        debris.draw(sink);
        assertThat(drawn).hasSize(1);
        assertThat((double) drawn.get(0).x).isCloseTo(5 / Math.log(2), within(0.1));
    }

    @Test
    void aSplineBendsOutAndFollowsAMovingGoal() {
        SplineParticles scrap = new SplineParticles(1);
        Vector3f ship = new Vector3f(10, 0, 0);
        scrap.emit(new Vector3f(), new Vector3f(5, 8, 0), ship, 1, 1, -1);
        scrap.advance(0.7f);
        scrap.draw(sink);
        ship.z = 6;
        scrap.advance(0.299f);
        scrap.draw(sink);
        assertThat(drawn.get(0).y).isCloseTo(4, within(0.01f));
        assertThat(drawn.get(1).distance(ship)).isLessThan(0.1f);
    }
}
