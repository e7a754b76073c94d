package darkstar.client.input;

import static org.lwjgl.glfw.GLFW.GLFW_KEY_A;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_BACKSPACE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_DELETE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_END;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_HOME;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_INSERT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_LEFT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_RIGHT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_Z;

import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What a key press means to a text field. These keys are the system's, and cannot be bound.
 *
 * @param selecting whether a move extends the selection
 * @param byWord whether a move or an erasure goes to the edge of a word
 * @param text what is typed; empty for any other kind
 */
public record TextEdit(Kind kind, boolean selecting, boolean byWord, String text) {
    public enum Kind {
        TYPE,
        LEFT,
        RIGHT,
        HOME,
        END,
        ERASE_BACK,
        ERASE_FORWARD,
        SELECT_ALL,
        COPY,
        CUT,
        PASTE
    }

    /** The modifier keys that are down. {@code command} is the Command key of a Mac. */
    record Modifiers(boolean control, boolean alt, boolean shift, boolean command) {}

    public static TextEdit of(Kind kind) {
        return new TextEdit(kind, false, false, "");
    }

    public static TextEdit typing(String text) {
        return new TextEdit(Kind.TYPE, false, false, text);
    }

    /** {@code printed} is what the keyboard prints on the key, since shortcuts follow the letter and not its place. */
    static Optional<TextEdit> ofKey(int key, Modifiers held, Supplier<Optional<String>> printed) {
        Kind kind = switch (key) {
            case GLFW_KEY_LEFT -> held.command() ? Kind.HOME : Kind.LEFT;
            case GLFW_KEY_RIGHT -> held.command() ? Kind.END : Kind.RIGHT;
            case GLFW_KEY_HOME -> Kind.HOME;
            case GLFW_KEY_END -> Kind.END;
            case GLFW_KEY_BACKSPACE -> Kind.ERASE_BACK;
            case GLFW_KEY_DELETE -> held.shift() ? Kind.CUT : Kind.ERASE_FORWARD;
            case GLFW_KEY_INSERT -> held.shift() ? Kind.PASTE : held.control() ? Kind.COPY : null;
            // Windows reports AltGr, which types letters, as Ctrl and Alt.
            default -> (held.control() && !held.alt()) || held.command() ? shortcut(key, printed) : null;
        };
        return Optional.ofNullable(kind)
                .map(known -> new TextEdit(known, held.shift(), held.control() || held.alt(), ""));
    }

    /** A layout with no Latin letters keeps its shortcuts where a US keyboard has them. */
    private static @Nullable Kind shortcut(int key, Supplier<Optional<String>> printed) {
        if (key > GLFW_KEY_Z) {
            return null;
        }
        String letter = printed.get()
                .filter(label -> label.matches("\\p{ASCII}"))
                .orElse(key >= GLFW_KEY_A ? Character.toString(key) : "");
        return switch (letter.toLowerCase(Locale.ROOT)) {
            case "a" -> Kind.SELECT_ALL;
            case "c" -> Kind.COPY;
            case "x" -> Kind.CUT;
            case "v" -> Kind.PASTE;
            default -> null;
        };
    }
}
