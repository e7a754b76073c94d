package darkstar.benchmarks;

import org.lwjgl.glfw.GLFW;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL33C;

/** A bare LWJGL window, which says when it has shown one black frame. */
public final class EmptyWindow {
    private EmptyWindow() {}

    public static void main(String[] arguments) {
        GLFW.glfwInit();
        GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MAJOR, 3);
        GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MINOR, 3);
        GLFW.glfwWindowHint(GLFW.GLFW_OPENGL_PROFILE, GLFW.GLFW_OPENGL_CORE_PROFILE);
        GLFW.glfwWindowHint(GLFW.GLFW_OPENGL_FORWARD_COMPAT, GLFW.GLFW_TRUE);
        long window = GLFW.glfwCreateWindow(1280, 720, "Empty", 0, 0);
        GLFW.glfwMakeContextCurrent(window);
        GL.createCapabilities();
        GL33C.glClear(GL33C.GL_COLOR_BUFFER_BIT);
        GLFW.glfwSwapBuffers(window);
        System.out.println(FirstFrame.SIGN);
    }
}
