package darkstar.render3d.display;

import static org.lwjgl.glfw.GLFW.GLFW_GAMEPAD_AXIS_LAST;
import static org.lwjgl.glfw.GLFW.GLFW_GAMEPAD_AXIS_LEFT_TRIGGER;
import static org.lwjgl.glfw.GLFW.GLFW_GAMEPAD_BUTTON_LAST;
import static org.lwjgl.glfw.GLFW.GLFW_JOYSTICK_1;
import static org.lwjgl.glfw.GLFW.GLFW_JOYSTICK_LAST;
import static org.lwjgl.glfw.GLFW.glfwGetGamepadState;
import static org.lwjgl.glfw.GLFW.glfwGetJoystickAxes;
import static org.lwjgl.glfw.GLFW.glfwGetJoystickButtons;
import static org.lwjgl.glfw.GLFW.glfwGetJoystickName;
import static org.lwjgl.glfw.GLFW.glfwJoystickIsGamepad;

import java.nio.Buffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFWGamepadState;
import org.lwjgl.system.MemoryStack;

/**
 * A gamepad's state, in the layout of an Xbox pad and GLFW's order.
 *
 * @param buttons a bit for each button
 * @param axes the sticks' axes from -1 to 1, with down positive, and then the triggers from 0 to 1
 */
public record Gamepad(int buttons, List<Float> axes) {
    public static final Gamepad AT_REST = new Gamepad(0, Collections.nCopies(6, 0f));

    /** The gamepads that are plugged in now, in a steady order. */
    static List<Gamepad> connected() {
        List<Gamepad> pads = new ArrayList<>(0);
        try (MemoryStack stack = MemoryStack.stackPush()) {
            GLFWGamepadState state = GLFWGamepadState.malloc(stack);
            for (int joystick = GLFW_JOYSTICK_1; joystick <= GLFW_JOYSTICK_LAST; joystick++) {
                if (glfwGetGamepadState(joystick, state)) {
                    pads.add(of(state));
                }
            }
        }
        return pads;
    }

    /** The names of the controllers whose layout GLFW does not know. Some mice and keyboards pose as joysticks, with no sticks or few buttons. */
    static List<String> unmapped() {
        List<String> names = new ArrayList<>(0);
        for (int joystick = GLFW_JOYSTICK_1; joystick <= GLFW_JOYSTICK_LAST; joystick++) {
            if (!glfwJoystickIsGamepad(joystick)
                    && count(glfwGetJoystickAxes(joystick)) >= 2
                    && count(glfwGetJoystickButtons(joystick)) >= 4) {
                names.add(String.valueOf(glfwGetJoystickName(joystick)));
            }
        }
        return names;
    }

    private static int count(@Nullable Buffer controls) {
        return controls == null ? 0 : controls.remaining();
    }

    private static Gamepad of(GLFWGamepadState state) {
        int buttons = 0;
        for (int button = 0; button <= GLFW_GAMEPAD_BUTTON_LAST; button++) {
            buttons |= state.buttons(button) << button;
        }
        return new Gamepad(
                buttons,
                IntStream.rangeClosed(0, GLFW_GAMEPAD_AXIS_LAST)
                        .mapToObj(axis ->
                                axis < GLFW_GAMEPAD_AXIS_LEFT_TRIGGER ? state.axes(axis) : (state.axes(axis) + 1) / 2)
                        .toList());
    }
}
