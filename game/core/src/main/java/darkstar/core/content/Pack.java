package darkstar.core.content;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.NoSuchFileException;

/** Content as a set of files. Nothing outside a pack can be read through it. */
public interface Pack {
    /** The limit on the unpacked size of a whole pack, and so of each file. */
    int MOST_BYTES = 128 << 20;

    int MOST_BYTES_A_FILE = 16 << 20;
    int MOST_FILES = 2000;
    String MANIFEST = "pack.toml";

    /** The bytes at a path within the pack, which has {@code /} between folders. */
    byte[] read(String path) throws IOException;

    /** The file's name for error messages. */
    String label(String path);

    static Pack builtIn() {
        return inTheJar("/darkstar/pack/");
    }

    /** A pack on the class path. {@code folder} starts and ends with a slash. */
    static Pack inTheJar(String folder) {
        return new Pack() {
            @Override
            public byte[] read(String path) throws IOException {
                try (InputStream file = Pack.class.getResourceAsStream(folder + path)) {
                    if (file == null) {
                        throw new NoSuchFileException(path);
                    }
                    return file.readAllBytes();
                }
            }

            @Override
            public String label(String path) {
                return path;
            }
        };
    }
}
