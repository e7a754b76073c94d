package darkstar.render3d.display;

import org.lwjgl.glfw.GLFWNativeCocoa;
import org.lwjgl.system.JNI;
import org.lwjgl.system.macosx.ObjCRuntime;

/** macOS's own full screen, which the green button enters. GLFW can neither see it nor leave it, so this asks the window itself. */
final class CocoaFullScreen {
    /** NSWindowStyleMaskFullScreen. */
    private static final long FULL_SCREEN_STYLE = 1 << 14;

    private final long send = ObjCRuntime.getLibrary().getFunctionAddress("objc_msgSend");
    private final long styleMask = ObjCRuntime.sel_getUid("styleMask");
    private final long window;

    CocoaFullScreen(long glfwWindow) {
        window = GLFWNativeCocoa.glfwGetCocoaWindow(glfwWindow);
    }

    boolean isOn() {
        return (JNI.invokePPP(window, styleMask, send) & FULL_SCREEN_STYLE) != 0;
    }

    /** The change begins at a later poll, on the first thread, which under {@code glfw_async} is not the caller's. */
    void toggle() {
        JNI.invokePPPPV(
                window,
                ObjCRuntime.sel_getUid("performSelectorOnMainThread:withObject:waitUntilDone:"),
                ObjCRuntime.sel_getUid("toggleFullScreen:"),
                0L,
                false,
                send);
    }
}
