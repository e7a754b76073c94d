package darkstar.client.scene;

import static org.assertj.core.api.Assertions.assertThat;

import darkstar.core.bot.Bot;
import darkstar.core.bot.Player;
import darkstar.core.bot.Seat;
import darkstar.core.content.Arsenal;
import darkstar.core.content.Content;
import darkstar.core.match.Event;
import darkstar.core.match.Match;
import darkstar.core.match.Phase;
import darkstar.core.match.Setup;
import darkstar.core.rules.RulesReader;
import darkstar.core.state.Side;
import darkstar.core.state.Trail;
import darkstar.render3d.motion.Viewpoint;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Follows whole matches at 30 frames a second, as a screen would. */
class CameraTest {
    private static final float FRAME = 1f / 30;

    @ParameterizedTest
    @CsvSource({"1, true", "2, true", "3, true", "4, true", "5, false"})
    void itNeverEntersARockOrTheStarAndNeverLosesTheShell(long seed, boolean cameraMotion) {
        Match match = new Match(Setup.seeded(new RulesReader(Content.builtIn()).classic(), seed, Arsenal.NONE));
        Drama drama = new Drama();
        drama.comfort = new Comfort(true, true, cameraMotion);
        Moment moment = new Moment(match, Player.unnamed(Seat.ROOKIE, Seat.ROOKIE), drama);
        Director director = new Director();
        Coverage coverage = new Coverage(director);
        Viewpoint view = director.viewpoint();
        List<Side> hit = new ArrayList<>();
        match.listen(event -> {
            moment.hear(event);
            coverage.hear(event, match);
            if (event instanceof Event.ShotEnded shot && shot.trail().ending() == Trail.Ending.HIT) {
                hit.add(shot.side().rival());
                assertThat(sees(view, moment.ship(shot.side().rival())))
                        .as("the target")
                        .isTrue();
            }
        });
        while (match.phase() != Phase.OVER) {
            if (!match.isBusy() && !coverage.isHolding(moment)) {
                match.submit(Bot.rookie().decide(match));
            }
            match.step();
            match.step();
            Optional.ofNullable(moment.interlude()).ifPresent(interlude -> interlude.advance(FRAME));
            moment.advance(FRAME, 1);
            coverage.advance(FRAME);
            coverage.follow(moment, match.pilot(match.active()).aim(), false, FRAME);

            float[] room = {view.eye.length() - 1.1f * moment.starRadius()};
            moment.forEachRock((serial, x, y, z, dx, dy, dz, radius) ->
                    room[0] = Math.min(room[0], view.eye.distance(x, y, z) - 1.12f * radius));
            assertThat(room[0]).isGreaterThan(0.5f);
            assertThat(!match.field().isShellInFlight() || sees(view, moment.shell()))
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
