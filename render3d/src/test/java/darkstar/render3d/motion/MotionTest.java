package darkstar.render3d.motion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MotionTest {
    @Test
    void everyCurveRunsFromZeroToOne() {
        Stream.of(
                        Ease.LINEAR,
                        Ease.QUAD,
                        Ease.CUBIC,
                        Ease.QUART,
                        Ease.SINE,
                        Ease.EXPO,
                        Ease.CIRCLE,
                        Ease.BACK,
                        Ease.ELASTIC,
                        Ease.BOUNCE)
                .flatMap(ease -> Stream.of(ease, ease.out(), ease.inOut()))
                .forEach(ease -> {
                    assertThat(ease.curve(0)).isCloseTo(0, within(1e-5f));
                    assertThat(ease.curve(1)).isCloseTo(1, within(1e-5f));
                });
        assertThat(Ease.QUAD.out().at(0.5f)).isEqualTo(0.75f);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 7, 100})
    void aChainedTweenIsTheSameAtAnyFrameRate(int frames) {
        Transform box = new Transform();
        Tween tween = new Tween(box)
                .moveTo(new Vector3f(4, 0, 0), 1, Ease.SMOOTH)
                .turnTo(new Quaternionf().rotateY(1), 2, Ease.QUAD)
                .then()
                .delay(1)
                .moveTo(new Vector3f(4, 8, 0), 2, Ease.LINEAR)
                .scaleTo(3, 2, Ease.QUAD);
        IntStream.range(0, frames).forEach(frame -> tween.advance(4f / frames));
        assertThat(box.position.distance(4, 4, 0)).isLessThan(1e-3f);
        assertThat(box.rotation.angle()).isCloseTo(1, within(1e-3f));
        assertThat(box.scale.x).isCloseTo(1.5f, within(1e-3f));
        assertThat(tween.isFinished()).isFalse();
        tween.advance(1.01f);
        assertThat(tween.isFinished()).isTrue();
    }

    @Test
    void aCameraGoesRoundTheCentreAndKeepsFacingIt() {
        CameraRig rig = new CameraRig();
        rig.goal.eye.set(100, 0, 1);
        rig.advance(0.1f);
        rig.easeOver(1);
        rig.goal.eye.set(-100, 0, 1);
        rig.advance(0.5f);
        Viewpoint halfway = rig.viewpoint();
        assertThat(halfway.eye.distance(0, 0, 100)).isLessThan(0.1f);
        assertThat(halfway.focus.length()).isLessThan(0.1f);
        rig.advance(0.5f);
        assertThat(rig.viewpoint().eye).isEqualTo(rig.goal.eye);
    }
}
