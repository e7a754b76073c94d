package darkstar.client.input;

import static org.lwjgl.glfw.GLFW.GLFW_KEY_0;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_9;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_CAPS_LOCK;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_ESCAPE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_F1;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_F25;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_GRAVE_ACCENT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_KP_0;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_KP_9;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_KP_DECIMAL;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_LAST;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_LEFT_SHIFT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_RIGHT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_RIGHT_SHIFT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_RIGHT_SUPER;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_SPACE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_UP;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_WORLD_2;
import static org.lwjgl.glfw.GLFW.GLFW_MOUSE_BUTTON_LAST;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** What GLFW's keys are called, and the mouse buttons, whose codes follow theirs. The code of a printed key is its character on a US keyboard. */
final class KeyNames {
    /** In the order of their codes, from Escape, from Caps Lock, from the keypad's point, and from the left Shift. */
    private static final Map<Integer, List<String>> RUNS = Map.of(
            GLFW_KEY_SPACE, words("Space"),
            GLFW_KEY_ESCAPE, words("Esc Enter Tab Backspace Insert Delete Right Left Down Up PgUp PgDn Home End"),
            GLFW_KEY_CAPS_LOCK, words("CapsLock ScrollLock NumLock Print Pause"),
            GLFW_KEY_KP_DECIMAL, words("Num. Num/ Num* Num- Num+ NumEnter Num="),
            GLFW_KEY_LEFT_SHIFT, words("Shift Ctrl Alt Super"));

    private static final List<String> ARROWS = List.of("→", "←", "↓", "↑");

    private static final List<String> NAMES = IntStream.rangeClosed(0, ofMouseButton(GLFW_MOUSE_BUTTON_LAST))
            .mapToObj(KeyNames::spell)
            .toList();

    private KeyNames() {}

    static String name(int key) {
        return NAMES.get(key);
    }

    static int code(String name) {
        return IntStream.range(0, NAMES.size())
                .filter(key -> NAMES.get(key).equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("no key is called \"" + name + "\""));
    }

    /** The left button, 0, has no code, since it clicks and aims. */
    static int ofMouseButton(int button) {
        return GLFW_KEY_LAST + button;
    }

    /** Maps a modifier's right-hand key to its left-hand one. */
    static int plain(int key) {
        boolean right = key >= GLFW_KEY_RIGHT_SHIFT && key <= GLFW_KEY_RIGHT_SUPER;
        return right ? key - GLFW_KEY_RIGHT_SHIFT + GLFW_KEY_LEFT_SHIFT : key;
    }

    /** Digits are printed alike on every layout, though some need Shift to type them. */
    static String label(int key, IntFunction<Optional<String>> layout) {
        if (key >= GLFW_KEY_RIGHT && key <= GLFW_KEY_UP) {
            return ARROWS.get(key - GLFW_KEY_RIGHT);
        }
        boolean lettered = key > GLFW_KEY_SPACE && key <= GLFW_KEY_WORLD_2 && (key < GLFW_KEY_0 || key > GLFW_KEY_9);
        return (lettered ? layout.apply(key) : Optional.<String>empty())
                .map(printed -> printed.equals("ß") ? printed : printed.toUpperCase(Locale.ROOT))
                .orElse(name(key));
    }

    private static List<String> words(String text) {
        return List.of(text.split(" ", -1));
    }

    private static String spell(int key) {
        for (Map.Entry<Integer, List<String>> run : RUNS.entrySet()) {
            List<String> names = run.getValue();
            if (key >= run.getKey() && key < run.getKey() + names.size()) {
                return names.get(key - run.getKey());
            }
        }
        if (key > GLFW_KEY_LAST) {
            int button = key - GLFW_KEY_LAST;
            return "Mouse" + (button == 1 ? "Right" : button == 2 ? "Middle" : String.valueOf(button + 1));
        } else if (key >= GLFW_KEY_F1 && key <= GLFW_KEY_F25) {
            return "F" + (key - GLFW_KEY_F1 + 1);
        } else if (key >= GLFW_KEY_KP_0 && key <= GLFW_KEY_KP_9) {
            return "Num" + (key - GLFW_KEY_KP_0);
        }
        return key > GLFW_KEY_SPACE && key <= GLFW_KEY_GRAVE_ACCENT ? Character.toString(key) : "Key" + key;
    }
}
