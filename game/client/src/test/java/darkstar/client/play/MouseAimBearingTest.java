package darkstar.client.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import darkstar.danmaku.math.Vec3;
import darkstar.render3d.motion.Viewpoint;
import java.util.Optional;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MouseAimBearingTest {
    private static final Vec3 GUN = new Vec3(-90, 25, 30);
    private final Viewpoint view = new Viewpoint();

    private Optional<Float> pointingAt(Vec3 place) {
        view.eye.set(-170, 460, 50);
        view.focus.set(-20, 5, 6);
        view.fieldOfView = 42;
        Vector3f seen = new Matrix4f()
                .perspective((float) Math.toRadians(view.fieldOfView), 1, 1, 2000)
                .lookAt(view.eye, view.focus, new Vector3f(0, 1, 0))
                .transformProject(new Vector3f(place.x(), place.y(), place.z()));
        return MouseAimBearing.bearing(view, seen.x / 2, seen.y / 2, GUN);
    }

    @ParameterizedTest
    @ValueSource(floats = {-150, -40, 10, 95, 170})
    void theGunTurnsToThePlaceUnderThePointer(float bearing) {
        assertThat(pointingAt(GUN.plus(Vec3.towards(bearing, 0), 80)).orElseThrow())
                .isCloseTo(bearing, within(0.05f));
    }

    @Test
    void theShipItselfAndTheSkyGiveNoBearing() {
        assertThat(pointingAt(GUN)).isEmpty();
        assertThat(MouseAimBearing.bearing(view, 0, 10, GUN)).isEmpty();
    }
}
