package darkstar.render3d.display;

import static org.lwjgl.glfw.GLFW.*;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.Callbacks;
import org.lwjgl.glfw.GLFWDropCallback;
import org.lwjgl.glfw.GLFWImage;
import org.lwjgl.glfw.GLFWVidMode;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL11C;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Platform;

/** A resizable window with an OpenGL context. It owns GLFW, so open one at a time. */
public final class Window implements AutoCloseable {
    private static final String NO_REASON = "GLFW gives no reason";

    private final long handle;
    private final int[] width = new int[1];
    private final int[] height = new int[1];
    private final int[] windowWidth = new int[1];

    /** The window's x, y, width and height when it was last seen out of full screen. */
    private final int[][] windowed = new int[4][1];

    private final @Nullable CocoaFullScreen cocoa;
    private @Nullable InputListener input;
    private boolean hasFocus = true;
    private boolean maximised;

    private Window(long handle) {
        this.handle = handle;
        cocoa = glfwGetPlatform() == GLFW_PLATFORM_COCOA ? new CocoaFullScreen(handle) : null;
        measure();
    }

    /** A hidden window serves to ask what the driver can do. */
    public static Window open(String title, int width, int height, boolean visible) throws NoGraphicsException {
        // Cocoa works only from the process's first thread, which java -jar keeps to itself. This build of GLFW hands
        // calls over.
        if (Platform.get() == Platform.MACOSX
                && System.getenv("JAVA_STARTED_ON_FIRST_THREAD_"
                                + ProcessHandle.current().pid())
                        == null) {
            Configuration.GLFW_LIBRARY_NAME.set("glfw_async");
        }
        // Left to itself GLFW tries Wayland first, whose library complains on standard error where there is none.
        if (glfwPlatformSupported(GLFW_PLATFORM_X11) && System.getenv("WAYLAND_DISPLAY") == null) {
            glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
        }
        // In a macOS app GLFW would change the working folder, from which the user's relative paths start.
        glfwInitHint(GLFW_COCOA_CHDIR_RESOURCES, GLFW_FALSE);
        if (!glfwInit()) {
            throw new NoGraphicsException("There is no display to open a window on ("
                    + lastError().orElse(NO_REASON) + ")." + " Start from a desktop, or set DISPLAY.");
        }
        glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
        glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
        glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
        glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
        glfwWindowHint(GLFW_VISIBLE, visible ? GLFW_TRUE : GLFW_FALSE);
        long handle = glfwCreateWindow(width, height, title, 0, 0);
        if (handle == 0) {
            String detail = lastError().orElse(NO_REASON);
            glfwTerminate();
            throw NoGraphicsException.noOpenGl(detail);
        }

        glfwMakeContextCurrent(handle);
        GL.createCapabilities();
        glfwSwapInterval(1);
        return new Window(handle);
    }

    /** Set the listener only once. GLFW itself releases held keys and buttons when the window loses focus. */
    public void sendInputTo(InputListener listener) {
        input = listener;
        glfwSetWindowFocusCallback(handle, (window, focused) -> {
            hasFocus = focused;
            if (!focused) {
                listener.focusLost();
            }
        });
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
        // With Shift held, macOS reports the wheel as a sideways scroll.
        glfwSetScrollCallback(handle, (window, x, y) -> listener.wheel((float) (y == 0 && isShiftHeld() ? x : y)));
        glfwSetDropCallback(
                handle,
                (window, count, names) -> listener.dropped(IntStream.range(0, count)
                        .mapToObj(i -> GLFWDropCallback.getName(names, i))
                        .toList()));
    }

    /** Delivers waiting input. */
    public void poll() {
        glfwPollEvents();
        if (input != null) {
            List<Gamepad> pads = Gamepad.connected();
            input.gamepads(hasFocus ? pads : Collections.nCopies(pads.size(), Gamepad.AT_REST));
        }
        measure();
    }

    /** The names of the gamepads that are plugged in but cannot be read, for want of a mapping. */
    public List<String> unmappedGamepads() {
        return Gamepad.unmapped();
    }

    /** Takes lines in the form of SDL's {@code gamecontrollerdb.txt}. Those for other systems are skipped. */
    public void addGamepadMappings(String lines) {
        ByteBuffer text = MemoryUtil.memUTF8(lines);
        try {
            glfwUpdateGamepadMappings(text);
        } finally {
            MemoryUtil.memFree(text);
        }
    }

    public boolean hasFocus() {
        return hasFocus;
    }

    /** The frames a second of the monitor that the window is on, or 60 if it does not say. */
    public int refreshRate() {
        WindowPlacement place = placement();
        long monitor = monitorAt(place.x() + place.width() / 2, place.y() + place.height() / 2);
        GLFWVidMode mode = monitor == 0 ? null : glfwGetVideoMode(monitor);
        return mode == null || mode.refreshRate() < 20 ? 60 : mode.refreshRate();
    }

    public boolean isMinimised() {
        return glfwGetWindowAttrib(handle, GLFW_ICONIFIED) == GLFW_TRUE;
    }

    /** Sleeps until the window is shown again or asked to close, so that an unseen game costs nothing. */
    public void idleWhileMinimised() {
        while (isMinimised() && !isCloseRequested()) {
            glfwWaitEvents();
        }
    }

    /** {@code rgba} has rows from the top. macOS and Wayland take a window's icon from its application instead. */
    public void setIcon(int wide, int high, ByteBuffer rgba) {
        if (glfwGetPlatform() == GLFW_PLATFORM_COCOA || glfwGetPlatform() == GLFW_PLATFORM_WAYLAND) {
            return;
        }
        ByteBuffer pixels = MemoryUtil.memAlloc(rgba.remaining()).put(rgba).flip();
        try (GLFWImage.Buffer icons = GLFWImage.malloc(1)) {
            glfwSetWindowIcon(handle, icons.width(wide).height(high).pixels(pixels));
        } finally {
            MemoryUtil.memFree(pixels);
        }
    }

    public void setSmallestSize(int wide, int high) {
        glfwSetWindowSizeLimits(handle, wide, high, GLFW_DONT_CARE, GLFW_DONT_CARE);
    }

    /** Where the window is, or was before it went to full screen. */
    public WindowPlacement placement() {
        if (!isFullscreen()) {
            readWindowedPlace();
            maximised = glfwGetWindowAttrib(handle, GLFW_MAXIMIZED) == GLFW_TRUE;
        }
        return new WindowPlacement(windowed[0][0], windowed[1][0], windowed[2][0], windowed[3][0], maximised);
    }

    /** Moves and sizes the window, as nearly as it fits on the monitor that is there now. */
    public void place(WindowPlacement wanted) {
        long monitor = monitorAt(wanted.x() + wanted.width() / 2, wanted.y() + wanted.height() / 2);
        if (monitor == 0) {
            return;
        }
        int[][] area = new int[4][1];
        int[][] frame = new int[4][1];
        glfwGetMonitorWorkarea(monitor, area[0], area[1], area[2], area[3]);
        glfwGetWindowFrameSize(handle, frame[0], frame[1], frame[2], frame[3]);
        WindowPlacement fitted = wanted.within(
                area[0][0] + frame[0][0],
                area[1][0] + frame[1][0],
                area[2][0] - frame[0][0] - frame[2][0],
                area[3][0] - frame[1][0] - frame[3][0]);
        glfwSetWindowSize(handle, fitted.width(), fitted.height());
        if (glfwGetPlatform() != GLFW_PLATFORM_WAYLAND) {
            glfwSetWindowPos(handle, fitted.x(), fitted.y());
        }
        if (fitted.maximised()) {
            glfwMaximizeWindow(handle);
        }
        measure();
    }

    /** The clipboard's text, which is empty if it holds none. */
    public String clipboard() {
        return Objects.requireNonNullElse(glfwGetClipboardString(handle), "");
    }

    public void setClipboard(String text) {
        glfwSetClipboardString(handle, text);
    }

    public void setVsync(boolean on) {
        glfwSwapInterval(on ? 1 : 0);
    }

    /** On macOS the user can change this too, with the window's green button. */
    public boolean isFullscreen() {
        return cocoa == null ? glfwGetWindowMonitor(handle) != 0 : cocoa.isOn();
    }

    /**
     * Full screen uses the window's monitor, in its current mode. On macOS it is the system's own, and comes a few polls later. Set
     * the vsync again afterwards, as some drivers forget it.
     */
    public void setFullscreen(boolean on) {
        if (on == isFullscreen()) {
            return;
        }
        WindowPlacement place = placement();
        if (cocoa != null) {
            cocoa.toggle();
        } else if (on) {
            long monitor = monitorAt(place.x() + place.width() / 2, place.y() + place.height() / 2);
            GLFWVidMode mode = monitor == 0 ? null : glfwGetVideoMode(monitor);
            if (mode != null) {
                glfwSetWindowMonitor(handle, monitor, 0, 0, mode.width(), mode.height(), mode.refreshRate());
            }
        } else {
            glfwSetWindowMonitor(handle, 0, place.x(), place.y(), place.width(), place.height(), GLFW_DONT_CARE);
        }
    }

    public void present() {
        glfwSwapBuffers(handle);
    }

    /** What GLFW and OpenGL have objected to since the last call. It may wait for the driver, so call it seldom. */
    public List<String> takeErrors() {
        List<String> errors = new ArrayList<>();
        lastError().ifPresent(error -> errors.add("GLFW: " + error));
        int code = GL11C.glGetError();
        if (code != GL11C.GL_NO_ERROR) {
            errors.add("OpenGL: error 0x" + Integer.toHexString(code));
        }
        return errors;
    }

    public boolean isCloseRequested() {
        return glfwWindowShouldClose(handle);
    }

    /** The framebuffer's size is in pixels, and at least 1. */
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

    /** Wayland tells no window where it is. */
    private void readWindowedPlace() {
        if (glfwGetPlatform() != GLFW_PLATFORM_WAYLAND) {
            glfwGetWindowPos(handle, windowed[0], windowed[1]);
        }
        glfwGetWindowSize(handle, windowed[2], windowed[3]);
    }

    private boolean isShiftHeld() {
        return glfwGetKey(handle, GLFW_KEY_LEFT_SHIFT) == GLFW_PRESS
                || glfwGetKey(handle, GLFW_KEY_RIGHT_SHIFT) == GLFW_PRESS;
    }

    /** The primary monitor, if none is at that place. */
    private static long monitorAt(int screenX, int screenY) {
        int[][] area = new int[4][1];
        PointerBuffer monitors = glfwGetMonitors();
        for (int i = 0; monitors != null && i < monitors.limit(); i++) {
            glfwGetMonitorWorkarea(monitors.get(i), area[0], area[1], area[2], area[3]);
            int x = screenX - area[0][0];
            int y = screenY - area[1][0];
            if (x >= 0 && x < area[2][0] && y >= 0 && y < area[3][0]) {
                return monitors.get(i);
            }
        }
        return glfwGetPrimaryMonitor();
    }

    private static Optional<String> lastError() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer description = stack.callocPointer(1);
            glfwGetError(description);
            return Optional.ofNullable(MemoryUtil.memUTF8Safe(description.get(0)));
        }
    }
}
