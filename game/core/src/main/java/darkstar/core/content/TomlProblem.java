package darkstar.core.content;

import org.tomlj.TomlPosition;

/**
 * A fault at one place of a TOML file.
 *
 * @param markedLine the lines that show a slip in typing, or empty
 */
public record TomlProblem(TomlPosition at, String message, String markedLine) {
    public TomlProblem(TomlPosition at, String message) {
        this(at, message, "");
    }

    /** The whole message, for the file of this name. */
    public String in(String label) {
        return TextSanitiser.oneLine(label + ":" + at.line() + ":" + at.column() + ": " + message) + markedLine;
    }
}
