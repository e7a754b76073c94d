package darkstar.render3d.scene;

import static org.lwjgl.opengl.GL33C.GL_CLAMP_TO_EDGE;
import static org.lwjgl.opengl.GL33C.GL_COLOR_ATTACHMENT0;
import static org.lwjgl.opengl.GL33C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_DRAW_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_DRAW_FRAMEBUFFER_BINDING;
import static org.lwjgl.opengl.GL33C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_NEAREST;
import static org.lwjgl.opengl.GL33C.GL_READ_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_RGBA;
import static org.lwjgl.opengl.GL33C.GL_RGBA16F;
import static org.lwjgl.opengl.GL33C.GL_RGBA8;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_WRAP_S;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_WRAP_T;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL33C.glBindFramebuffer;
import static org.lwjgl.opengl.GL33C.glBlitFramebuffer;
import static org.lwjgl.opengl.GL33C.glDeleteFramebuffers;
import static org.lwjgl.opengl.GL33C.glFramebufferTexture2D;
import static org.lwjgl.opengl.GL33C.glGenFramebuffers;
import static org.lwjgl.opengl.GL33C.glGetInteger;
import static org.lwjgl.opengl.GL33C.glTexImage2D;
import static org.lwjgl.opengl.GL33C.glTexParameteri;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3fc;
import org.joml.Vector4i;

/**
 * The frame as it stands just before the batch that has this texture is drawn, for effects that bend what is behind them.
 * They read a {@code sampler2D} at {@code gl_FragCoord.xy / viewport}. A batch with no instances costs no copy.
 */
public final class FrameCopy extends Texture {
    private final int framebuffer = glGenFramebuffers();
    private final Camera camera;

    /** The left, bottom, right and top of each part to copy, in pixels. */
    private final List<Vector4i> parts = new ArrayList<>();

    private int width;
    private int height;
    private int format;

    FrameCopy(Camera camera) {
        super(GL_TEXTURE_2D, false);
        this.camera = camera;
    }

    /**
     * Limits the next copy to where this ball appears, and any others given since the last copy. The rest of the texture is then
     * stale. A software renderer takes milliseconds to copy a whole frame.
     */
    public void include(Vector3fc centre, float radius) {
        parts.add(camera.pixelsCovered(centre, radius));
    }

    /** Copies the bound target, which has this size. One with several samples can be copied only into its own format. */
    void take(boolean hdr, int drawnWidth, int drawnHeight) {
        int bound = glGetInteger(GL_DRAW_FRAMEBUFFER_BINDING);
        int wanted = hdr ? GL_RGBA16F : GL_RGBA8;
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
        if (drawnWidth != width || drawnHeight != height || wanted != format) {
            width = drawnWidth;
            height = drawnHeight;
            format = wanted;
            bind();
            glTexImage2D(GL_TEXTURE_2D, 0, format, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, 0L);
            glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
            glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
            glFramebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, name, 0);
        }
        glBindFramebuffer(GL_READ_FRAMEBUFFER, bound);
        if (parts.isEmpty()) {
            parts.add(new Vector4i(0, 0, camera.width(), camera.height()));
        }
        for (Vector4i part : parts) {
            // The parts are in the camera's pixels, of which fewer may be drawn.
            part.set(
                    part.x * width / camera.width(),
                    part.y * height / camera.height(),
                    (part.z * width + camera.width() - 1) / camera.width(),
                    (part.w * height + camera.height() - 1) / camera.height());
            glBlitFramebuffer(
                    part.x, part.y, part.z, part.w, part.x, part.y, part.z, part.w, GL_COLOR_BUFFER_BIT, GL_NEAREST);
        }
        parts.clear();
        glBindFramebuffer(GL_FRAMEBUFFER, bound);
    }

    @Override
    void free() {
        super.free();
        glDeleteFramebuffers(framebuffer);
    }
}
