package darkstar.client.sound;

import darkstar.client.scene.SceneListener;
import darkstar.core.content.Content;
import darkstar.core.content.Manifest;
import java.util.Optional;

/** The game's sound, made in memory in step with a film's frames. It may be opened on one thread and then used on another. */
public final class FilmSoundtrack implements AutoCloseable {
    public static final int SAMPLES_A_SECOND = SynthesisBuffer.RATE;

    /** In percent. A film is heard by others, so the player's own volumes do not apply. */
    private static final int MASTER = 90;

    private static final int MUSIC = 55;
    private static final int EFFECTS = 100;

    private final AudioDevice device;
    private final GameAudio audio;

    private FilmSoundtrack(Content content) {
        device = AudioDevice.loopback();
        audio = new GameAudio(content.all(Manifest::sounds), () -> Optional.of(device), Runnable::run);
        audio.start();
        device.leave();
    }

    /** It synthesises every effect, which is slow. Empty where OpenAL cannot be loaded. */
    public static Optional<FilmSoundtrack> open(Content content) {
        try {
            return Optional.of(new FilmSoundtrack(content));
        } catch (LinkageError | IllegalStateException e) {
            return Optional.empty();
        }
    }

    /** The film's scene must be given this. */
    public SceneListener listener() {
        return audio;
    }

    /** Runs one frame of the film, and returns its sound, with left and right interleaved. */
    public float[] record(float seconds, Runnable frame) {
        device.enter();
        try {
            frame.run();
            audio.advance(seconds, MASTER, MUSIC, EFFECTS);
            return device.record(seconds);
        } finally {
            device.leave();
        }
    }

    @Override
    public void close() {
        audio.close();
    }
}
