package darkstar.client.lab;

import static org.assertj.core.api.Assertions.assertThat;

import darkstar.client.scene.camera.AutoCamera;
import darkstar.client.scene.camera.CameraDirector;
import darkstar.client.scene.display.DisplayedMatch;
import darkstar.client.scene.display.ImpactFeedback;
import darkstar.core.content.Content;
import darkstar.core.content.Weapon;
import darkstar.core.content.WeaponEffect;
import darkstar.core.match.Event;
import darkstar.core.match.Match;
import darkstar.core.save.Playback;
import darkstar.core.save.Recording;
import darkstar.core.state.Side;
import darkstar.danmaku.math.Vec3;
import darkstar.render3d.motion.Viewpoint;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Watches each weapon's demonstration at 60 frames a second, as the lab does. */
class WeaponLabTest {
    private static final Content CONTENT = Content.builtIn();
    private static final float FRAME = 1f / 60;

    /** The camera takes this many frames to leave the ship. */
    private static final int TRANSITION = 36;

    static Stream<String> weapons() {
        return CONTENT.arsenal().weapons().stream().map(Weapon::id);
    }

    @ParameterizedTest
    @MethodSource("weapons")
    void theDemonstrationDoesWhatTheWeaponIsForWithEveryShellInView(String id) {
        Weapon weapon = CONTENT.arsenal().weapons().stream()
                .filter(each -> each.id().equals(id))
                .findFirst()
                .orElseThrow();
        Recording recording =
                new WeaponLabMatch(weapon, CONTENT.arsenal().arenas().get(0), 1, false).demonstration(CONTENT);
        Playback playback =
                new Playback(recording.header().setup(), recording.turns().get(0));
        Match match = playback.match();
        DisplayedMatch displayed = new DisplayedMatch(match, recording.header().players(), new ImpactFeedback());
        CameraDirector director = new CameraDirector();
        AutoCamera camera = new AutoCamera(director);
        List<Event> events = new ArrayList<>();
        match.listen(event -> {
            events.add(event);
            displayed.hear(event);
            camera.hear(event, match);
        });

        for (int frame = 0; !playback.isOver(); frame++) {
            playback.step();
            displayed.advance(FRAME, 1);
            camera.advance(FRAME);
            camera.follow(displayed, match.pilot(Side.P1).aim(), false, FRAME);
            if (frame > TRANSITION) {
                assertThat(match.field().shells()).allMatch(shell -> sees(director.viewpoint(), shell.position()));
            }
        }

        Class<? extends Event> purpose = weapon.first().has(WeaponEffect.Kind.SHIELD)
                ? Event.ShieldChanged.class
                : weapon.first().has(WeaponEffect.Kind.TELEPORT) ? Event.Jumped.class : Event.Damaged.class;
        assertThat(events).hasAtLeastOneElementOfType(purpose);
        assertThat(events.stream()
                        .filter(Event.WeaponEnded.class::isInstance)
                        .map(event -> ((Event.WeaponEnded) event).part()))
                .contains(0, weapon.shells().size() - 1);
    }

    private static boolean sees(Viewpoint view, Vec3 point) {
        return new Matrix4f()
                .perspective((float) Math.toRadians(view.fieldOfView), 16f / 9, 0.5f, 8000)
                .lookAt(view.eye, view.focus, new Vector3f(0, 1, 0))
                .testPoint(point.x(), point.y(), point.z());
    }
}
