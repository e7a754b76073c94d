package darkstar.tests.architecture.violations.client.input;

import org.lwjgl.opengl.GL11;

/** Input may see GLFW, but not OpenGL. */
public final class UsesOpenGl {
    Runnable reference() {
        return GL11::glFlush;
    }
}
