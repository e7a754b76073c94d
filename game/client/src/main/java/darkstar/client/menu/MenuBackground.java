package darkstar.client.menu;

import static java.util.Objects.requireNonNull;

import darkstar.client.scene.Scene;
import darkstar.client.scene.camera.CameraDirector;
import darkstar.client.ui.Ui;
import darkstar.client.ui.layout.Anchor;
import darkstar.core.bot.Player;
import darkstar.core.match.Match;
import darkstar.core.match.Setup;
import darkstar.render3d.motion.Ease;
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

    MenuBackground(Scene scene) {
        this.scene = scene;
    }

    void show(Setup setup, List<Player> players) {
        match = new Match(setup);
        this.players = players;
        showAgain();
    }

    /** Shows the arena again, after another screen has used the scene. */
    void showAgain() {
        scene.show(requireNonNull(match), players);
    }

    /** {@code covered} is the share of the screen's width that the menu takes. The arena is moved right to clear it. */
    void draw(Ui ui, float covered) {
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
        scene.draw(director, null, ui.pixelsWide(), ui.pixelsHigh());
        ui.canvas().gradient(Anchor.LEFT.place(ui.bounds(), 620, ui.bounds().height()), 0xE6060510, 0x00060510);
    }
}
