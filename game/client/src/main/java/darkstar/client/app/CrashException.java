package darkstar.client.app;

import java.util.List;

/** The game stopped on an internal error. The message is for the player, and says where the log and their save are. */
public final class CrashException extends RuntimeException {
    private static final long serialVersionUID = 1;

    CrashException(List<String> lines, Throwable cause) {
        super(String.join("\n", lines), cause);
    }
}
