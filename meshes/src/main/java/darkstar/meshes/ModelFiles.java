package darkstar.meshes;

import java.io.IOException;

/** Where a model and the files that it names come from: a folder, a jar, a zip. */
@FunctionalInterface
public interface ModelFiles {
    /**
     * The whole of a file. The importer may try names that do not exist.
     *
     * @param path the path given to {@link ModelImporter#load}, or one worked out from it, with {@code /} between
     *     folders. A model cannot name a file above the top of that path.
     * @throws IOException if the file is missing or cannot be read
     */
    byte[] read(String path) throws IOException;
}
