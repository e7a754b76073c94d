package darkstar.client.menu;

import darkstar.client.scene.Director;
import darkstar.client.scene.Scene;
import darkstar.client.ui.Ui;
import darkstar.core.bot.Player;
import darkstar.core.match.Match;
import darkstar.core.match.Setup;
import java.util.List;

/** An arena seen from a slow orbit, off to the right of the menus. */
final class Backdrop {
    private final Scene scene;
    private final Director director = new Director();

    Backdrop(Scene scene) {
        this.scene = scene;
    }

    void show(Setup setup, List<Player> players) {
        scene.show(new Match(setup), players);
    }

    void draw(Ui ui) {
        scene.advance(ui.seconds(), 1, null);
        director.overview(scene.moment(), 0.42f, ui.seconds());
        scene.draw(director, null, ui.pixelsWide(), ui.pixelsHigh());
        ui.canvas().gradient(ui.bounds().column(0, 620), 0xE6060510, 0x00060510);
    }
}
