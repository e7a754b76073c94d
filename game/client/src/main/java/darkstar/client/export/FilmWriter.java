package darkstar.client.export;

import darkstar.render3d.scene.Picture;
import java.io.Closeable;
import java.io.IOException;

/** Encodes frames into a file. Closing one that has not been finished abandons it, and leaves the file to the caller to delete. */
public interface FilmWriter extends Closeable {
    void add(Picture frame) throws IOException;

    /** Whether {@link #addSound} is of any use. */
    default boolean takesSound() {
        return false;
    }

    /** Adds a frame's sound, with left and right interleaved. */
    default void addSound(float[] samples) throws IOException {}

    /** Completes the file and lets go of it, so that it can be moved. */
    void finish() throws IOException;
}
