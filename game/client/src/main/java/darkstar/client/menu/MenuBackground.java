package darkstar.client.menu;

import static java.util.Objects.requireNonNull;

import darkstar.client.scene.Scene;
import darkstar.client.scene.camera.CameraDirector;
import darkstar.client.scene.display.VectorConversions;
import darkstar.client.ui.Ui;
import darkstar.client.ui.layout.Anchor;
import darkstar.core.bot.Player;
import darkstar.core.match.Match;
import darkstar.core.match.Setup;
import darkstar.danmaku.math.Vec3;
import darkstar.render3d.motion.Ease;
import darkstar.render3d.motion.Viewpoint;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An arena seen from a slow orbit, off to the right of the menus. */
final class MenuBackground {
    static final float BESIDE_BUTTONS = 0.24f;
    static final float BESIDE_A_PANEL = 0.45f;

    private final Scene scene;
    private final CameraDirector director = new CameraDirector();

    private @Nullable Match match;
    private List<Player> players = List.of();
    private float room = BESIDE_BUTTONS;

    /** How far the view has gone from the menus' low orbit to the setup's high one, from 0 to 1. */
    private float lift;

    MenuBackground(Scene scene) {
        this.scene = scene;
    }

    void show(Setup setup, List<Player> players) {
        // Dealing a layout takes a moment, and a change of name or colour needs no new one.
        if (match == null || !match.setup().equals(setup)) {
            match = new Match(setup);
        }
        this.players = players;
        showAgain();
    }

    /** Shows the arena again, after another screen has used the scene. */
    void showAgain() {
        scene.show(requireNonNull(match), players);
    }

    /** {@code covered} is the share of the screen's width that the menu takes. The arena is moved right to clear it. */
    void draw(Ui ui, float covered) {
        draw(ui, covered, false);
    }

    /** Shows the whole layout beside a panel, from higher up, between the ships at the top and a second panel at the bottom. */
    void drawLayout(Ui ui) {
        draw(ui, BESIDE_A_PANEL, true);
    }

    private void draw(Ui ui, float covered, boolean wholeLayout) {
        lift += ((wholeLayout ? 1 : 0) - lift) * Ease.damping(ui.seconds(), 0.12f);
        room += (covered - room) * Ease.damping(ui.seconds(), 0.12f);
        if (!scene.displayed().match().equals(match)) {
            showAgain();
        }
        scene.advance(ui.seconds(), 1, 1, null);
        director.overview(
                scene.displayed(),
                0.12f + 3.6f * Math.max(BESIDE_BUTTONS, room),
                (0.5f + 2.3f * room) * room,
                ui.seconds());
        raise(director.viewpoint());
        scene.draw(director, null, ui.pixelsWide(), ui.pixelsHigh());
        ui.canvas().gradient(Anchor.LEFT.place(ui.bounds(), 620, ui.bounds().height()), 0xE6060510, 0x00060510);
    }

    private void raise(Viewpoint view) {
        Vec3 focus = VectorConversions.of(view.focus);
        Vec3 line = focus.minus(VectorConversions.of(view.eye));
        Vec3 ahead = Vec3.towards(line.bearing(), line.elevation() - 16 * lift);
        float distance = line.length() * (1 + 0.42f * lift);
        Vec3 moved = focus.plus(ahead.right(), -0.1f * lift * distance)
                .plus(ahead.right().cross(ahead), -0.03f * lift * distance);
        view.focus.set(VectorConversions.of(moved));
        view.eye.set(VectorConversions.of(moved.plus(ahead, -distance)));
    }
}
