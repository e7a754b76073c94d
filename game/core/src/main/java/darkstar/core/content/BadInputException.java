package darkstar.core.content;

import darkstar.danmaku.text.MarkedLine;
import java.util.List;
import java.util.regex.Pattern;

/** A fault in a file or an argument. The message has a line for each fault, with the place, the cause and the fix. A slip in typing has its {@link MarkedLine} below. */
public final class BadInputException extends Exception {
    private static final long serialVersionUID = 1;

    public BadInputException(String message) {
        super(message);
    }

    public BadInputException(String message, Throwable cause) {
        super(message, cause);
    }

    /** Splits a message into its faults, each with its marked line. */
    public static List<String> faultsIn(String message) {
        return message.isEmpty() ? List.of() : List.of(message.split("\n(?!" + Pattern.quote(MarkedLine.MARGIN) + ")"));
    }

    public List<String> faults() {
        return faultsIn(String.valueOf(getMessage()));
    }
}
