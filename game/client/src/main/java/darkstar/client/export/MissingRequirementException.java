package darkstar.client.export;

import org.jspecify.annotations.Nullable;

/** The machine lacks a program or room on disk. The message says which, and what to do. */
public final class MissingRequirementException extends Exception {
    private static final long serialVersionUID = 1;

    public MissingRequirementException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
