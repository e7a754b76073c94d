package darkstar.client.cli;

import darkstar.render3d.display.Headless;
import darkstar.render3d.display.NoGraphicsException;
import darkstar.render3d.display.Window;

/** OpenGL for a command that shows no window. */
final class OffscreenContext {
    private OffscreenContext() {}

    /** Only Linux has EGL as a matter of course. Other systems always have a desktop to hide a window on. */
    static AutoCloseable open() throws NoGraphicsException {
        return System.getProperty("os.name").equals("Linux")
                ? Headless.open()
                : Window.open("Darkstar", 960, 540, false);
    }
}
