package darkstar.client.input;

import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_0;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_1;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_9;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_A;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_B;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_BACKSPACE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_C;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_COMMA;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_D;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_DOWN;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_E;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_ENTER;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_ESCAPE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_F;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_F1;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_KP_ENTER;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_L;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_LEFT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_LEFT_BRACKET;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_LEFT_SHIFT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_N;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_PAGE_DOWN;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_PAGE_UP;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_PERIOD;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_Q;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_R;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_RIGHT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_RIGHT_BRACKET;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_RIGHT_SHIFT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_S;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_SPACE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_T;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_TAB;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_UP;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_W;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_X;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_Z;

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
        String name = key == GLFW_KEY_BACKSPACE ? "Backspace" : UNPRINTED.get(key);
        if (name != null) {
            return name;
        }
        // The code of a printed key is its character on a US keyboard, and digits are printed alike on all.
        boolean digit = key >= GLFW_KEY_0 && key <= GLFW_KEY_9;
        return (!digit ? layout.apply(key) : Optional.<String>empty())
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
            case AIM_LEFT, MENU_LEFT, SCRUB_BACK -> List.of(GLFW_KEY_LEFT);
            case AIM_RIGHT, MENU_RIGHT, SCRUB_ON -> List.of(GLFW_KEY_RIGHT);
            case AIM_UP, MENU_UP, FASTER -> List.of(GLFW_KEY_UP);
            case AIM_DOWN, MENU_DOWN, SLOWER -> List.of(GLFW_KEY_DOWN);
            case POWER_DOWN -> List.of(GLFW_KEY_Z);
            case POWER_UP -> List.of(GLFW_KEY_X);
            case FOCUS -> List.of(GLFW_KEY_LEFT_SHIFT, GLFW_KEY_RIGHT_SHIFT);
            case WAIT, PLAY_OR_PAUSE -> List.of(GLFW_KEY_SPACE);
            case FIRE -> List.of(GLFW_KEY_F);
            case WEAPON_1, WEAPON_2, WEAPON_3, WEAPON_4, WEAPON_5, WEAPON_6, WEAPON_7, WEAPON_8, WEAPON_9 ->
                List.of(GLFW_KEY_1 + Action.WEAPONS.indexOf(action));
            case SHOP -> List.of(GLFW_KEY_B);
            case TACTICAL, MENU_NEXT -> List.of(GLFW_KEY_TAB);
            case HELP -> List.of(GLFW_KEY_F1);
            case REPLAY -> List.of(GLFW_KEY_R);
            case TICK_BACK -> List.of(GLFW_KEY_COMMA);
            case TICK_ON -> List.of(GLFW_KEY_PERIOD);
            case TURN_BACK -> List.of(GLFW_KEY_LEFT_BRACKET, GLFW_KEY_PAGE_UP);
            case TURN_ON -> List.of(GLFW_KEY_RIGHT_BRACKET, GLFW_KEY_PAGE_DOWN);
            case CAMERA -> List.of(GLFW_KEY_C);
            case TAKE_OVER, RETRY -> List.of(GLFW_KEY_T);
            case LIFT -> List.of(GLFW_KEY_L);
            case NEW_PATTERN, SKIP -> List.of(GLFW_KEY_N);
            case CONFIRM -> List.of(GLFW_KEY_ENTER, GLFW_KEY_KP_ENTER);
            case BACK -> List.of(GLFW_KEY_ESCAPE);
            case ERASE -> List.of(GLFW_KEY_BACKSPACE);
        };
    }
}
