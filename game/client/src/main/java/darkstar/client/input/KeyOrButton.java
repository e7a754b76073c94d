package darkstar.client.input;

import static org.lwjgl.glfw.GLFW.GLFW_KEY_LEFT_ALT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_LEFT_CONTROL;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_LEFT_SHIFT;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import darkstar.render3d.display.Gamepad;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;

/**
 * A key or a mouse button with its modifiers, or a pad's button, trigger or lean of a stick. Its name, such as {@code Ctrl+F} or {@code Pad RT},
 * calls a key what a US keyboard prints at its position.
 *
 * @param modifiers a bit for each of {@link #MODIFIERS}
 */
public record KeyOrButton(boolean onPad, int code, int modifiers) {
    static final String PAD = "Pad ";
    static final List<Integer> MODIFIERS = List.of(GLFW_KEY_LEFT_CONTROL, GLFW_KEY_LEFT_ALT, GLFW_KEY_LEFT_SHIFT);

    /** GLFW's buttons, then each direction of its four stick axes, then its triggers. */
    static final List<String> PAD_NAMES = List.of(
            "A", "B", "X", "Y", "LB", "RB", "Select", "Start", "Home", "L3", "R3", "D↑", "D→", "D↓", "D←", "LS←", "LS→",
            "LS↑", "LS↓", "RS←", "RS→", "RS↑", "RS↓", "LT", "RT");

    private static final int FIRST_LEAN = PAD_NAMES.indexOf("LS←");
    private static final int FIRST_RIGHT_LEAN = PAD_NAMES.indexOf("RS←");
    private static final int FIRST_TRIGGER = PAD_NAMES.indexOf("LT");

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public static KeyOrButton named(String name) {
        for (int code = 0; code < PAD_NAMES.size(); code++) {
            if (name.equalsIgnoreCase(PAD + PAD_NAMES.get(code))) {
                return new KeyOrButton(true, code, 0);
            }
        }
        for (int modifier = 0; modifier < MODIFIERS.size(); modifier++) {
            String prefix = KeyNames.name(MODIFIERS.get(modifier)) + "+";
            if (name.regionMatches(true, 0, prefix, 0, prefix.length())) {
                KeyOrButton rest = named(name.substring(prefix.length()));
                if (rest.onPad) {
                    throw new IllegalArgumentException("a pad's control takes no modifier");
                }
                return new KeyOrButton(false, rest.code, rest.modifiers | 1 << modifier);
            }
        }
        return new KeyOrButton(false, KeyNames.code(name), 0);
    }

    @JsonValue
    public String name() {
        return onPad ? PAD + PAD_NAMES.get(code) : spelled(KeyNames::name);
    }

    /** The name to show the player. {@code layout} gives what their keyboard prints on a key, where that is known. */
    String label(IntFunction<Optional<String>> layout) {
        return onPad ? PAD_NAMES.get(code) : spelled(key -> KeyNames.label(key, layout));
    }

    /** This control with the held one added as a modifier, or unchanged if the held one is not a modifier. */
    KeyOrButton whileHolding(KeyOrButton held) {
        int modifier = onPad || held.onPad ? -1 : MODIFIERS.indexOf(held.code);
        return modifier < 0 ? this : new KeyOrButton(false, code, modifiers | 1 << modifier);
    }

    /** Whether it is one direction of a stick, which has strengths between off and on. */
    boolean isLean() {
        return onPad && code >= FIRST_LEAN && code < FIRST_TRIGGER;
    }

    boolean isOfLeftStick() {
        return isLean() && code < FIRST_RIGHT_LEAN;
    }

    /** How hard a pad's control is being pressed, from 0 to 1. */
    float strength(Gamepad pad) {
        if (isLean()) {
            float axis = pad.axes().get((code - FIRST_LEAN) / 2);
            return Math.max(0, (code - FIRST_LEAN) % 2 == 0 ? -axis : axis);
        }
        return code >= FIRST_TRIGGER ? pad.axes().get(4 + code - FIRST_TRIGGER) : (float) (pad.buttons() >> code & 1);
    }

    private String spelled(IntFunction<String> names) {
        StringBuilder text = new StringBuilder();
        for (int modifier = 0; modifier < MODIFIERS.size(); modifier++) {
            text.append((modifiers >> modifier & 1) == 1 ? names.apply(MODIFIERS.get(modifier)) + "+" : "");
        }
        return text + names.apply(code);
    }
}
