package darkstar.core.content;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.NoSuchFileException;

/** Content as a set of files. */
public interface Pack {
    /** The bytes at a path within the pack, which has {@code /} between folders. */
    byte[] read(String path) throws IOException;

    default String text(String path) throws IOException {
        return new String(read(path), StandardCharsets.UTF_8);
    }

    static Pack builtIn() {
        return path -> {
            try (InputStream file = Pack.class.getResourceAsStream("/darkstar/pack/" + path)) {
                if (file == null) {
                    throw new NoSuchFileException(path);
                }
                return file.readAllBytes();
            }
        };
    }
}
