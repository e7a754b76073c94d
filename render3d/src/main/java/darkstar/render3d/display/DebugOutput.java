package darkstar.render3d.display;

import static org.lwjgl.opengl.GL33C.glEnable;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GLDebugMessageCallback;
import org.lwjgl.opengl.KHRDebug;

/** Passes on the errors and warnings of the current context, at the call that causes each. A driver without KHR_debug has none. */
public final class DebugOutput implements AutoCloseable {
    private final @Nullable GLDebugMessageCallback callback;

    public DebugOutput(Consumer<String> listener) {
        if (!GL.getCapabilities().GL_KHR_debug) {
            callback = null;
            return;
        }
        callback = GLDebugMessageCallback.create((source, type, id, severity, length, message, user) -> {
            if (severity != KHRDebug.GL_DEBUG_SEVERITY_NOTIFICATION) {
                listener.accept(GLDebugMessageCallback.getMessage(length, message));
            }
        });
        glEnable(KHRDebug.GL_DEBUG_OUTPUT);
        glEnable(KHRDebug.GL_DEBUG_OUTPUT_SYNCHRONOUS);
        KHRDebug.glDebugMessageCallback(callback, 0);
    }

    @Override
    public void close() {
        if (callback != null) {
            KHRDebug.glDebugMessageCallback(null, 0);
            callback.free();
        }
    }
}
