package darkstar.tests.architecture.violations.client.menu;

import org.lwjgl.glfw.GLFW;
import org.lwjgl.opengl.GL11;
import org.lwjgl.system.MemoryUtil;

/** Each method reaches LWJGL from a screen. */
public final class UsesLwjgl {
    void openGl() {
        GL11.glFlush();
    }

    Runnable glfwReference() {
        return GLFW::glfwPollEvents;
    }

    Object nativeMemory() {
        return MemoryUtil.memAlloc(1);
    }
}
