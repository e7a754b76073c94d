package darkstar.client.gallery;

import darkstar.client.app.GameClient;
import darkstar.client.app.UserFolders;
import darkstar.client.export.FilmFormat;
import darkstar.client.input.Action;
import darkstar.client.input.Input;
import darkstar.client.play.ScreenContext;
import darkstar.client.scene.materials.GraphicsQuality;
import darkstar.client.settings.Setting;
import darkstar.client.sound.GameAudio;
import darkstar.client.ui.Screen;
import darkstar.core.content.Content;
import darkstar.render3d.scene.Picture;
import darkstar.render3d.scene.Target;
import java.util.Collections;
import java.util.Optional;

/** The game with no window and no player, driven by a script for screenshots. It needs a current OpenGL context. */
final class HeadlessGame implements AutoCloseable {
    static final float FRAME = 1f / FilmFormat.FRAMES_A_SECOND;

    /** Frames that nobody will see are drawn this many times smaller. */
    private static final int UNSEEN_FRAME_SHRINK = 8;

    private final GameAudio audio = GameAudio.silent();
    private final GameClient client;
    private final Target fullSize;
    private final Target unseen;
    private final GraphicsQuality quality;
    private final float frameSeconds;

    HeadlessGame(
            Content content, UserFolders folders, GraphicsQuality quality, int width, int height, float frameSeconds) {
        this.frameSeconds = frameSeconds;
        this.quality = quality;
        client = GameClient.bare(content, folders, new Input(key -> Optional.empty()), audio);
        fullSize = new Target(width, height, 1);
        unseen = new Target(width / UNSEEN_FRAME_SHRINK, height / UNSEEN_FRAME_SHRINK, 1);
        context().progress().change(progress -> progress.completing("fly"));
    }

    ScreenContext context() {
        return client.context();
    }

    Input input() {
        return client.input();
    }

    /** Closes every screen, and opens this one. */
    HeadlessGame open(Screen screen) {
        context().settings().change(settings -> settings.with(Setting.QUALITY, quality));
        context().screens().closeAll();
        context().screens().open(screen);
        return pass(0.6f);
    }

    HeadlessGame press(Action... actions) {
        for (Action action : actions) {
            client.input().tap(action);
            pass(2 * frameSeconds);
        }
        return this;
    }

    HeadlessGame press(int times, Action action) {
        return press(Collections.nCopies(times, action).toArray(Action[]::new));
    }

    /** Presses an action in a frame of full size, since a screen transition keeps a copy of that frame. */
    HeadlessGame pressInView(Action action) {
        client.input().tap(action);
        renderFrame();
        renderFrame();
        return this;
    }

    void passOneFrame() {
        run(unseen);
    }

    HeadlessGame pass(float seconds) {
        for (int frame = 0; frame < Math.round(seconds / frameSeconds); frame++) {
            run(unseen);
        }
        return this;
    }

    /** Runs one frame at full size, and returns its picture. */
    Picture renderFrame() {
        run(fullSize);
        return fullSize.read();
    }

    @Override
    public void close() {
        fullSize.close();
        unseen.close();
        client.close();
        audio.close();
    }

    private void run(Target target) {
        target.capture(() -> client.frame(target.width(), target.height(), frameSeconds));
    }
}
