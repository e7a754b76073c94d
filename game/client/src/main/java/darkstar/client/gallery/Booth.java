package darkstar.client.gallery;

import darkstar.client.app.Cabinet;
import darkstar.client.app.Folders;
import darkstar.client.export.Encoder;
import darkstar.client.input.Action;
import darkstar.client.input.Input;
import darkstar.client.play.Venue;
import darkstar.client.scene.Quality;
import darkstar.client.sound.Soundtrack;
import darkstar.client.ui.Screen;
import darkstar.core.content.Content;
import darkstar.render3d.scene.Picture;
import darkstar.render3d.scene.Target;
import java.util.Collections;
import java.util.Optional;

/** The game with no window and no player, ready to be posed and photographed. It needs a current OpenGL context. */
final class Booth implements AutoCloseable {
    static final float FRAME = 1f / Encoder.FRAMES_A_SECOND;

    /** Frames that nobody will see are drawn this many times smaller. */
    private static final int GLIMPSE = 8;

    private final Soundtrack sound = Soundtrack.silent();
    private final Cabinet cabinet;
    private final Target plate;
    private final Target glimpse;
    private final Quality quality;

    Booth(Content content, Folders folders, Quality quality, int width, int height) {
        this.quality = quality;
        cabinet = Cabinet.bare(content, folders, new Input(key -> Optional.empty()), sound);
        plate = new Target(width, height, 1);
        glimpse = new Target(width / GLIMPSE, height / GLIMPSE, 1);
        venue().progress().change(progress -> progress.completing("fly"));
    }

    Venue venue() {
        return cabinet.venue();
    }

    /** In place of all that was open. */
    Booth open(Screen screen) {
        venue().settings().change(settings -> settings.with("quality", quality));
        venue().navigator().closeAll();
        venue().navigator().open(screen);
        return pass(0.6f);
    }

    Booth press(Action... actions) {
        for (Action action : actions) {
            cabinet.input().tap(action);
            pass(2 * FRAME);
        }
        return this;
    }

    Booth press(int times, Action action) {
        return press(Collections.nCopies(times, action).toArray(Action[]::new));
    }

    /** Presses an action in a frame of full size, for what keeps a copy of that frame. */
    Booth pressInView(Action action) {
        cabinet.input().tap(action);
        shoot();
        shoot();
        return this;
    }

    Booth pass(float seconds) {
        for (int frame = 0; frame < Math.round(seconds / FRAME); frame++) {
            run(glimpse);
        }
        return this;
    }

    /** Runs one frame. */
    Picture shoot() {
        run(plate);
        return plate.read();
    }

    @Override
    public void close() {
        plate.close();
        glimpse.close();
        cabinet.close();
        sound.close();
    }

    private void run(Target target) {
        target.capture(() -> cabinet.frame(target.width(), target.height(), FRAME));
    }
}
