package darkstar.client.gallery;

import darkstar.client.scene.Scene;
import darkstar.client.scene.camera.CameraDirector;
import darkstar.client.scene.shots.AimGuideCalculator;
import darkstar.client.ui.Screen;
import darkstar.client.ui.Ui;
import darkstar.core.match.Match;
import darkstar.core.state.Aim;
import darkstar.core.state.Side;
import darkstar.danmaku.math.Vec3;

/** A whole layout and the arc of one shot, with no HUD. The ships are to the left and right, and the first body is in front. */
final class WholeArenaScreen implements Screen {
    private static final float DISTANCE = 205;
    private static final float ELEVATION = -33;

    /** The camera looks this far below the star, to keep the near side of the arena in view. */
    private static final float DROP = 20;

    private final Scene scene;
    private final Match match;
    private final Aim aim;
    private final AimGuideCalculator guides;
    private final CameraDirector director = new CameraDirector();

    WholeArenaScreen(Scene scene, Match match, Aim aim) {
        this.scene = scene;
        this.match = match;
        this.aim = aim;
        guides = new AimGuideCalculator(match);
    }

    @Override
    public void enter() {
        scene.show(match, SampleMatches.PLAYERS);
    }

    @Override
    public void frame(Ui ui) {
        scene.advance(ui.seconds(), 1, 1, aim);
        director.fixed(scene.displayed(), Vec3.UP.times(-DROP), DISTANCE, viewDirection(), ui.seconds());
        scene.draw(director, guides.guides(aim, false), ui.pixelsWide(), ui.pixelsHigh());
    }

    private Vec3 viewDirection() {
        Vec3 between =
                match.pilot(Side.P2).position().minus(match.pilot(Side.P1).position());
        Vec3 across = Vec3.towards(between.bearing() + 90, 0);
        boolean firstIsBehind = scene.displayed().planets().stream()
                .limit(1)
                .anyMatch(body -> body.position().dot(across) > 0);
        return Vec3.towards(between.bearing() + (firstIsBehind ? -90 : 90), ELEVATION);
    }
}
