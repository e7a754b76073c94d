package darkstar.render3d.display;

import java.util.List;

/** Receives a window's input while it is polled. Places are framebuffer pixels from the top left. */
public interface InputListener {
    /** {@code key} is a GLFW key code, which names a position on the keyboard, not a letter. */
    void key(int key, boolean down, boolean repeat);

    void typed(int codePoint);

    void pointerMoved(float x, float y);

    /** Button 0 is the left button, 1 the right and 2 the middle. A mouse may have up to 8. */
    void button(int button, boolean down);

    /** The amount is positive when the wheel is rolled away from the user. A trackpad sends fractions. */
    void wheel(float notches);

    /** Called at each poll. While another window has the focus, every pad is at rest. */
    void gamepads(List<Gamepad> connected);

    void focusLost();

    /** Files or folders were dropped on the window. */
    default void dropped(List<String> paths) {}
}
