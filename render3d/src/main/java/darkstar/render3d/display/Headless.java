package darkstar.render3d.display;

import static org.lwjgl.egl.EGL15.*;

import java.nio.IntBuffer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.egl.EGL;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;

/** An OpenGL context with no display, through surfaceless EGL. It has no default framebuffer, so draw into a target. */
public final class Headless implements AutoCloseable {
    private static final int PLATFORM_SURFACELESS = 0x31DD;

    private final long display;
    private final long context;

    private Headless(long display, long context) {
        this.display = display;
        this.context = context;
    }

    public static Headless open() throws NoGraphicsException {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            Configuration.OPENGL_CONTEXT_API.set("EGL");
            long getDisplay = EGL.getFunctionProvider().getFunctionAddress("eglGetPlatformDisplay");
            long display = getDisplay == 0 ? 0 : JNI.callPPP(PLATFORM_SURFACELESS, 0L, 0L, getDisplay);
            if (display == 0
                    || !eglInitialize(display, stack.mallocInt(1), stack.mallocInt(1))
                    || !eglBindAPI(EGL_OPENGL_API)) {
                throw NoGraphicsException.noOpenGl("EGL has no surfaceless display");
            }
            PointerBuffer config = stack.callocPointer(1);
            IntBuffer wanted =
                    stack.ints(EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT, EGL_NONE);
            eglChooseConfig(display, wanted, config, stack.mallocInt(1));
            IntBuffer version = stack.ints(
                    EGL_CONTEXT_MAJOR_VERSION,
                    3,
                    EGL_CONTEXT_MINOR_VERSION,
                    3,
                    EGL_CONTEXT_OPENGL_PROFILE_MASK,
                    EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                    EGL_NONE);
            long context = config.get(0) == 0 ? 0 : eglCreateContext(display, config.get(0), EGL_NO_CONTEXT, version);
            if (context == 0 || !eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context)) {
                eglTerminate(display);
                throw NoGraphicsException.noOpenGl("EGL could not make a 3.3 core context");
            }
            GL.createCapabilities();
            return new Headless(display, context);
        } catch (LinkageError | IllegalStateException e) {
            throw NoGraphicsException.noOpenGl("the EGL library could not be loaded");
        }
    }

    @Override
    public void close() {
        eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        eglDestroyContext(display, context);
        eglTerminate(display);
        GL.setCapabilities(null);
    }
}
