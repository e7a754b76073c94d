package darkstar.client.export;

import darkstar.client.replay.Footage;
import darkstar.client.scene.Scene;
import darkstar.client.scene.SceneListener;
import darkstar.client.scene.materials.GraphicsQuality;
import darkstar.client.sound.FilmSoundtrack;
import darkstar.client.ui.Ui;
import darkstar.core.content.Content;
import darkstar.render3d.scene.Picture;
import darkstar.render3d.scene.Target;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Draws footage off screen, in a scene of its own. It needs a current OpenGL context, and owns its GPU resources. */
public final class FilmRenderer implements AutoCloseable {
    private static final float FRAME_SECONDS = 1f / FilmFormat.FRAMES_A_SECOND;

    /** A picture, and the sound that goes with it, which is empty for a silent film. */
    @SuppressWarnings("ArrayRecordComponent") // Frames are never compared.
    public record Frame(Picture picture, float[] sound) {
        public void writeTo(FilmWriter writer) throws IOException {
            writer.add(picture);
            writer.addSound(sound);
        }
    }

    private final Scene scene;
    private final Ui ui = Ui.unattended();
    private final Target target;
    private final Footage.Player player;
    private final @Nullable FilmSoundtrack soundtrack;

    /** The soundtrack is borrowed. */
    public FilmRenderer(
            Content content,
            GraphicsQuality quality,
            Footage footage,
            int width,
            int height,
            @Nullable FilmSoundtrack soundtrack) {
        this.soundtrack = soundtrack;
        scene = new Scene(content, quality);
        scene.listenWith(soundtrack == null ? SceneListener.NONE : soundtrack.listener());
        target = new Target(width, height, 1);
        player = footage.start(scene);
    }

    /** The picture as things stand, with no time passing. */
    public Picture still() {
        draw(0);
        return target.read();
    }

    public Frame nextFrame() {
        float[] sound = {};
        if (soundtrack == null) {
            draw(FRAME_SECONDS);
        } else {
            sound = soundtrack.record(FRAME_SECONDS, () -> draw(FRAME_SECONDS));
        }
        return new Frame(target.read(), sound);
    }

    public boolean isOver() {
        return player.isOver();
    }

    /** From 0 to 1. */
    public float progress() {
        return player.progress();
    }

    @Override
    public void close() {
        target.close();
        ui.close();
        scene.close();
    }

    private void draw(float seconds) {
        target.capture(() -> ui.frame(target.width(), target.height(), seconds, player::frame));
    }
}
