package darkstar.meshes;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Files that exist nowhere on disk, so a model that loads from them has come through {@link ModelFiles}. */
final class MemoryFiles implements ModelFiles {
    static final String TRIANGLE = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";

    final List<String> requests = new ArrayList<>();
    private final Map<String, byte[]> files = new HashMap<>();

    MemoryFiles with(String path, String text) {
        return with(path, text.getBytes(UTF_8));
    }

    MemoryFiles with(String path, byte[] bytes) {
        files.put(path, bytes);
        return this;
    }

    Model load(String path) throws ModelException {
        return ModelImporter.load(path, this);
    }

    @Override
    public byte[] read(String path) throws IOException {
        requests.add(path);
        if (!files.containsKey(path)) {
            throw new NoSuchFileException(path);
        }
        return files.get(path);
    }
}
