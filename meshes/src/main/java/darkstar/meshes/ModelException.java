package darkstar.meshes;

/** A model cannot be loaded. The message is for its author: it names the file, the cause and the fix. */
public final class ModelException extends Exception {
    private static final long serialVersionUID = 1;

    ModelException(String path, String problem, String fix) {
        super(path + ": " + problem + ". " + fix + ".");
    }
}
