package darkstar.client.scene;

import static org.assertj.core.api.Assertions.assertThat;

import darkstar.client.scene.camera.AutoCamera;
import darkstar.client.scene.camera.CameraDirector;
import darkstar.client.scene.display.BodyOcclusion;
import darkstar.client.scene.display.DisplayedMatch;
import darkstar.client.scene.display.ImpactFeedback;
import darkstar.client.scene.display.VectorConversions;
import darkstar.core.content.BadInputException;
import darkstar.core.content.BodyKind;
import darkstar.core.match.Command;
import darkstar.core.match.Event;
import darkstar.core.match.Match;
import darkstar.core.state.CelestialBody;
import darkstar.danmaku.math.Vec3;
import darkstar.render3d.motion.Viewpoint;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How bodies and the camera move in arenas, at 30 frames a second. */
class ArenaMotionTest {
    private static final float FRAME = 1f / 30;

    private final CameraDirector director = new CameraDirector();
    private final AutoCamera autoCamera = new AutoCamera(director);
    private final List<Event> events = new ArrayList<>();
    private Match match;
    private DisplayedMatch displayed;

    @Test
    void atAPulseBodiesMoveInSmallStepsToTheNewLayoutAndOneFallsIntoTheStar() throws BadInputException {
        show("crossroads", 1);
        List<CelestialBody> first = displayed.planets();
        Map<Integer, CelestialBody> lastSeen = new HashMap<>();
        first.forEach(body -> lastSeen.put(body.serial(), body));
        for (int pulse = 0; pulse < 2; pulse++) {
            match.play(new Command.EndTurn());
            while (displayed.isShowingPulse()) {
                frame();
                for (CelestialBody body : displayed.planets()) {
                    CelestialBody before = lastSeen.put(body.serial(), body);
                    assertThat(body.position().distance(before.position())).isLessThan(12);
                    assertThat(Math.abs(body.radius() - before.radius())).isLessThan(3);
                }
                assertCameraIsOutsideBodies();
            }
            assertThat(displayed.planets()).isEqualTo(match.field().bodies());
            match.play(new Command.Begin());
        }
        List<Integer> swallowed = match.keyframe().layout().swallowed();
        assertThat(lastSeen.values())
                .filteredOn(body -> swallowed.contains(body.plan()))
                .isNotEmpty()
                .allSatisfy(body -> {
                    assertThat(body.radius()).isLessThan(1);
                    assertThat(body.position().length()).isLessThan(displayed.starRadius());
                });
    }

    @ParameterizedTest
    @CsvSource({"shortcut, 2", "shortcut, 3", "billiards, 1", "billiards, 2", "crossroads, 1"})
    void theCameraKeepsTheShellInViewThroughAJumpOrABounce(String arena, long seed) throws BadInputException {
        show(arena, seed);
        frame();
        match.submit(new Command.Fire(ArenaMatches.featuredAim(match), null));
        while (match.field().isShellInFlight()) {
            frame();
            assertCameraIsOutsideBodies();
            Viewpoint view = director.viewpoint();
            float offCentre =
                    new Vector3f(view.focus).sub(view.eye).angle(new Vector3f(displayed.shell()).sub(view.eye));
            assertThat(Math.toDegrees(offCentre)).isLessThan(view.fieldOfView / 2);
        }
        assertThat(events).hasAtLeastOneElementOfType(Event.Deflected.class);
    }

    @Test
    void aBodyFadesOnlyWhileItWouldHideTheSubject() {
        CelestialBody body = new CelestialBody(9, BodyKind.GAS_GIANT, 0, Vec3.ZERO, 10, 0, 0);
        Vector3f eye = new Vector3f(0, 0, 60);
        assertThat(BodyOcclusion.opacity(body, eye, new Vector3f(0, 0, -30)))
                .as("behind")
                .isLessThan(0.3f);
        assertThat(BodyOcclusion.opacity(body, eye, new Vector3f(0, 0, 3)))
                .as("inside")
                .isLessThan(0.3f);
        assertThat(BodyOcclusion.opacity(body, eye, new Vector3f(0, 0, 11)))
                .as("touching")
                .isEqualTo(1);
        assertThat(BodyOcclusion.opacity(body, eye, new Vector3f(30, 0, -30)))
                .as("beside")
                .isEqualTo(1);
    }

    private void show(String arena, long seed) throws BadInputException {
        match = ArenaMatches.begun(arena, seed);
        displayed = new DisplayedMatch(match, ArenaMatches.PLAYERS, new ImpactFeedback());
        match.listen(event -> {
            events.add(event);
            displayed.hear(event);
            autoCamera.hear(event, match);
        });
    }

    private void frame() {
        match.step();
        match.step();
        Optional.ofNullable(displayed.pulseAnimation()).ifPresent(pulseAnimation -> pulseAnimation.advance(FRAME));
        displayed.advance(FRAME, 1);
        autoCamera.advance(FRAME);
        autoCamera.follow(displayed, match.pilot(match.active()).aim(), false, FRAME);
    }

    private void assertCameraIsOutsideBodies() {
        Vec3 eye = VectorConversions.of(director.viewpoint().eye);
        assertThat(displayed.planets())
                .noneMatch(body -> body.isSolid() && eye.distance(body.position()) < body.radius() + 0.5f);
    }
}
