package darkstar.core.content;

/** A fault in a file or an argument. Each line of the message names the place, the cause and the fix. */
public final class BadInputException extends Exception {
    private static final long serialVersionUID = 1;

    public BadInputException(String message) {
        super(message);
    }

    public BadInputException(String message, Throwable cause) {
        super(message, cause);
    }
}
