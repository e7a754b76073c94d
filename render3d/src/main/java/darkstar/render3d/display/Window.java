package darkstar.render3d.display;

import static org.lwjgl.glfw.GLFW.*;

import java.util.Optional;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.Callbacks;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/** A resizable window with an OpenGL context. It owns GLFW, so open one at a time. */
public final class Window implements AutoCloseable {
    private final long handle;
    private final int[] width = new int[1];
    private final int[] height = new int[1];
    private final int[] windowWidth = new int[1];

    private Window(long handle) {
        this.handle = handle;
        measure();
    }

    /** A hidden window serves to ask what the driver can do. */
    public static Window open(String title, int width, int height, boolean visible) throws NoGraphicsException {
        // Left to itself GLFW tries Wayland first, whose library complains on standard error where there is none.
        if (glfwPlatformSupported(GLFW_PLATFORM_X11) && System.getenv("WAYLAND_DISPLAY") == null) {
            glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
        }
        if (!glfwInit()) {
            throw new NoGraphicsException("There is no display to open a window on (" + lastError() + ")."
                    + " Start from a desktop, or set DISPLAY.");
        }
        glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
        glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
        glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
        glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
        glfwWindowHint(GLFW_VISIBLE, visible ? GLFW_TRUE : GLFW_FALSE);
        long handle = glfwCreateWindow(width, height, title, 0, 0);
        if (handle == 0) {
            String detail = lastError();
            glfwTerminate();
            throw NoGraphicsException.noOpenGl(detail);
        }
        glfwSetWindowSizeLimits(handle, 960, 540, GLFW_DONT_CARE, GLFW_DONT_CARE);
        glfwMakeContextCurrent(handle);
        GL.createCapabilities();
        glfwSwapInterval(1);
        return new Window(handle);
    }

    /** Call it once. GLFW itself releases held keys and buttons when the window loses focus. */
    public void sendInputTo(InputListener listener) {
        glfwSetKeyCallback(
                handle,
                (window, key, scancode, action, mods) ->
                        listener.key(key, action != GLFW_RELEASE, action == GLFW_REPEAT));
        glfwSetCharCallback(handle, (window, codePoint) -> listener.typed(codePoint));
        glfwSetCursorPosCallback(handle, (window, x, y) -> {
            float pixelsPerPoint = (float) width[0] / Math.max(1, windowWidth[0]);
            listener.pointerMoved((float) x * pixelsPerPoint, (float) y * pixelsPerPoint);
        });
        glfwSetMouseButtonCallback(
                handle, (window, button, action, mods) -> listener.button(button, action == GLFW_PRESS));
        glfwSetScrollCallback(handle, (window, x, y) -> listener.wheel((float) y));
    }

    /** Delivers waiting input. While minimised it waits for some, so that an unseen game costs nothing. */
    public void poll() {
        if (glfwGetWindowAttrib(handle, GLFW_ICONIFIED) == GLFW_TRUE) {
            glfwWaitEvents();
        } else {
            glfwPollEvents();
        }
        measure();
    }

    public void present() {
        glfwSwapBuffers(handle);
    }

    public boolean isCloseRequested() {
        return glfwWindowShouldClose(handle);
    }

    /** In pixels, and at least 1. */
    public int width() {
        return Math.max(1, width[0]);
    }

    public int height() {
        return Math.max(1, height[0]);
    }

    /** What is printed on a letter key under the user's layout. */
    public Optional<String> keyLabel(int key) {
        return Optional.ofNullable(glfwGetKeyName(key, 0));
    }

    @Override
    public void close() {
        Callbacks.glfwFreeCallbacks(handle);
        glfwDestroyWindow(handle);
        glfwTerminate();
        GL.setCapabilities(null);
    }

    private void measure() {
        glfwGetFramebufferSize(handle, width, height);
        glfwGetWindowSize(handle, windowWidth, null);
    }

    private static String lastError() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer description = stack.callocPointer(1);
            glfwGetError(description);
            return String.valueOf(MemoryUtil.memUTF8Safe(description.get(0)));
        }
    }
}
