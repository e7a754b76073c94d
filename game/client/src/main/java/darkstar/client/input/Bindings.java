package darkstar.client.input;

import static org.lwjgl.glfw.GLFW.*;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** Which keys stand for which actions. Keys go by position, so the flight keys form the same shape on any layout. */
public final class Bindings {
    private static final Map<Integer, String> UNPRINTED = Map.of(
            GLFW_KEY_LEFT,
            "←",
            GLFW_KEY_RIGHT,
            "→",
            GLFW_KEY_UP,
            "↑",
            GLFW_KEY_DOWN,
            "↓",
            GLFW_KEY_LEFT_SHIFT,
            "Shift",
            GLFW_KEY_SPACE,
            "Space",
            GLFW_KEY_TAB,
            "Tab",
            GLFW_KEY_F1,
            "F1",
            GLFW_KEY_ENTER,
            "Enter",
            GLFW_KEY_ESCAPE,
            "Esc");

    private final IntFunction<Optional<String>> layout;

    /** {@code layout} says what is printed on a letter key, where that is known. */
    public Bindings(IntFunction<Optional<String>> layout) {
        this.layout = layout;
    }

    /** What to call an action's first key in a prompt. */
    public String label(Action action) {
        int key = keys(action).get(0);
        String name = UNPRINTED.get(key);
        if (name != null) {
            return name;
        }
        // The code of a letter or digit is its character on a US keyboard, and digits are printed alike on all.
        boolean letter = key >= GLFW_KEY_A && key <= GLFW_KEY_Z;
        return (letter ? layout.apply(key) : Optional.<String>empty())
                .orElse(Character.toString(key))
                .toUpperCase(Locale.ROOT);
    }

    List<Action> actions(int key) {
        return Stream.of(Action.values())
                .filter(action -> keys(action).contains(key))
                .toList();
    }

    private static List<Integer> keys(Action action) {
        return switch (action) {
            case FORWARD -> List.of(GLFW_KEY_W);
            case BACKWARD -> List.of(GLFW_KEY_S);
            case LEFT -> List.of(GLFW_KEY_A);
            case RIGHT -> List.of(GLFW_KEY_D);
            case RISE -> List.of(GLFW_KEY_E);
            case SINK -> List.of(GLFW_KEY_Q);
            case AIM_LEFT, MENU_LEFT -> List.of(GLFW_KEY_LEFT);
            case AIM_RIGHT, MENU_RIGHT -> List.of(GLFW_KEY_RIGHT);
            case AIM_UP, MENU_UP -> List.of(GLFW_KEY_UP);
            case AIM_DOWN, MENU_DOWN -> List.of(GLFW_KEY_DOWN);
            case POWER_DOWN -> List.of(GLFW_KEY_Z);
            case POWER_UP -> List.of(GLFW_KEY_X);
            case FOCUS -> List.of(GLFW_KEY_LEFT_SHIFT, GLFW_KEY_RIGHT_SHIFT);
            case WAIT -> List.of(GLFW_KEY_SPACE);
            case FIRE -> List.of(GLFW_KEY_F);
            case WEAPON_1, WEAPON_2, WEAPON_3, WEAPON_4, WEAPON_5, WEAPON_6, WEAPON_7, WEAPON_8, WEAPON_9 ->
                List.of(GLFW_KEY_1 + Action.WEAPONS.indexOf(action));
            case SHOP -> List.of(GLFW_KEY_B);
            case TACTICAL, MENU_NEXT -> List.of(GLFW_KEY_TAB);
            case HELP -> List.of(GLFW_KEY_F1);
            case CONFIRM -> List.of(GLFW_KEY_ENTER, GLFW_KEY_KP_ENTER);
            case BACK -> List.of(GLFW_KEY_ESCAPE);
            case ERASE -> List.of(GLFW_KEY_BACKSPACE);
        };
    }
}
