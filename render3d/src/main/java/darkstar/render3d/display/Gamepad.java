package darkstar.render3d.display;

import static org.lwjgl.glfw.GLFW.GLFW_GAMEPAD_AXIS_LAST;
import static org.lwjgl.glfw.GLFW.GLFW_GAMEPAD_AXIS_LEFT_TRIGGER;
import static org.lwjgl.glfw.GLFW.GLFW_GAMEPAD_BUTTON_LAST;
import static org.lwjgl.glfw.GLFW.GLFW_JOYSTICK_1;
import static org.lwjgl.glfw.GLFW.GLFW_JOYSTICK_LAST;
import static org.lwjgl.glfw.GLFW.glfwGetGamepadState;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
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
