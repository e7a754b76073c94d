package darkstar.client.cli;

import darkstar.render3d.display.Headless;
import darkstar.render3d.display.NoGraphicsException;
import darkstar.render3d.display.Window;

/** OpenGL for a command that shows no window. */
final class OffscreenContext {
    private OffscreenContext() {}

    /** Only Linux usually has EGL. Other systems always have a desktop, so they use a hidden window. */
    static AutoCloseable open() throws NoGraphicsException {
        return System.getProperty("os.name").equals("Linux")
                ? Headless.open()
                : Window.open("Darkstar", 960, 540, false);
    }
}
