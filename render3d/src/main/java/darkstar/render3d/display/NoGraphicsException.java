package darkstar.render3d.display;

import org.lwjgl.system.Platform;

/** The machine lacks a display or a new enough OpenGL. The message says which, and what to do. */
public final class NoGraphicsException extends Exception {
    private static final long serialVersionUID = 1;

    NoGraphicsException(String message) {
        super(message);
    }

    static NoGraphicsException noOpenGl(String detail) {
        return new NoGraphicsException("OpenGL 3.3 is not available (" + detail + "). Update the graphics driver"
                + (Platform.get() == Platform.LINUX
                        ? "; on Debian or Ubuntu, install libgl1, libegl1 and libgl1-mesa-dri."
                        : "."));
    }
}
