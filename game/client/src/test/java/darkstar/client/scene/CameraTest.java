package darkstar.client.scene;

import static org.assertj.core.api.Assertions.assertThat;

import darkstar.client.scene.camera.AutoCamera;
import darkstar.client.scene.camera.CameraDirector;
import darkstar.client.scene.display.ComfortSettings;
import darkstar.client.scene.display.DisplayedMatch;
import darkstar.client.scene.display.ImpactFeedback;
import darkstar.core.bot.Bot;
import darkstar.core.bot.Player;
import darkstar.core.bot.PlayerKind;
import darkstar.core.content.Content;
import darkstar.core.content.MatchContent;
import darkstar.core.duel.DuelMode;
import darkstar.core.match.Event;
import darkstar.core.match.Match;
import darkstar.core.match.Phase;
import darkstar.core.rules.RulesReader;
import darkstar.core.state.ShotRecord;
import darkstar.core.state.Side;
import darkstar.render3d.motion.Viewpoint;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Follows whole matches at 30 frames a second, as a screen would. */
class CameraTest {
    private static final float FRAME = 1f / 30;

    static Stream<Arguments> matches() {
        int lastSeed = Boolean.getBoolean("darkstar.thorough") ? 4 : 1;
        return Stream.concat(
                LongStream.rangeClosed(1, lastSeed).mapToObj(seed -> Arguments.of(seed, true)),
                Stream.of(Arguments.of(5L, false)));
    }

    @ParameterizedTest
    @MethodSource("matches")
    void itNeverEntersARockOrTheStarAndNeverLosesTheShell(long seed, boolean cameraMotion) {
        Match match = new Match(DuelMode.seeded(new RulesReader(Content.builtIn()).classic(), seed, MatchContent.NONE));
        ImpactFeedback impacts = new ImpactFeedback();
        impacts.comfort = new ComfortSettings(true, true, cameraMotion);
        DisplayedMatch displayed =
                new DisplayedMatch(match, Player.unnamed(PlayerKind.ROOKIE, PlayerKind.ROOKIE), impacts);
        CameraDirector director = new CameraDirector();
        AutoCamera autoCamera = new AutoCamera(director);
        Viewpoint view = director.viewpoint();
        List<Side> hit = new ArrayList<>();
        match.listen(event -> {
            displayed.hear(event);
            autoCamera.hear(event, match);
            if (event instanceof Event.ShotEnded shot && shot.trail().ending() == ShotRecord.Ending.HIT) {
                hit.add(shot.side().rival());
                assertThat(sees(view, displayed.ship(shot.side().rival())))
                        .as("the target")
                        .isTrue();
            }
        });
        while (match.phase() != Phase.OVER) {
            if (!match.isBusy() && !autoCamera.isHolding(displayed)) {
                match.submit(Bot.rookie().decide(match));
            }
            match.step();
            match.step();
            Optional.ofNullable(displayed.pulseAnimation()).ifPresent(pulseAnimation -> pulseAnimation.advance(FRAME));
            displayed.advance(FRAME, 1);
            autoCamera.advance(FRAME);
            autoCamera.follow(displayed, match.pilot(match.active()).aim(), false, FRAME);

            float[] room = {view.eye.length() - 1.1f * displayed.starRadius()};
            displayed.forEachRock((serial, x, y, z, dx, dy, dz, radius) ->
                    room[0] = Math.min(room[0], view.eye.distance(x, y, z) - 1.12f * radius));
            assertThat(room[0]).isGreaterThan(0.5f);
            assertThat(!match.field().isShellInFlight() || sees(view, displayed.shell()))
                    .as("the shell")
                    .isTrue();
        }
        assertThat(hit).isNotEmpty();
    }

    private static boolean sees(Viewpoint view, Vector3fc point) {
        return new Matrix4f()
                .perspective((float) Math.toRadians(view.fieldOfView), 16f / 9, 0.5f, 8000)
                .lookAt(view.eye, view.focus, new Vector3f(0, 1, 0))
                .testPoint(point.x(), point.y(), point.z());
    }
}
