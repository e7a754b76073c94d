package darkstar.render3d.display;

import static org.lwjgl.opengl.GL33C.*;

/** The OpenGL implementation behind a context. */
public record Driver(String version, String renderer) {
    public static Driver current() {
        return new Driver(String.valueOf(glGetString(GL_VERSION)), String.valueOf(glGetString(GL_RENDERER)));
    }

    /** Whether this is a software renderer, on which every pixel is costly. */
    public boolean isSoftware() {
        return renderer.matches("(?i).*(llvmpipe|softpipe|swrast|swiftshader|software|basic render).*");
    }
}
