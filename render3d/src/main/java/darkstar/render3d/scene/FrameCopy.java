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

/**
 * The frame as it stands just before the batch that has this texture is drawn, for effects that bend what is behind them.
 * They read a {@code sampler2D} at {@code gl_FragCoord.xy / viewport}. A batch with no instances costs no copy.
 */
public final class FrameCopy extends Texture {
    private final int framebuffer = glGenFramebuffers();
    private int width;
    private int height;
    private int format;

    FrameCopy() {
        super(GL_TEXTURE_2D, false);
    }

    /** Copies the bound target. One with several samples can be copied only into its own format. */
    void take(int pixelsWide, int pixelsHigh, boolean hdr) {
        int bound = glGetInteger(GL_DRAW_FRAMEBUFFER_BINDING);
        int wanted = hdr ? GL_RGBA16F : GL_RGBA8;
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
        if (pixelsWide != width || pixelsHigh != height || wanted != format) {
            width = pixelsWide;
            height = pixelsHigh;
            format = wanted;
            bind();
            glTexImage2D(GL_TEXTURE_2D, 0, format, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, 0L);
            glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
            glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
            glFramebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, name, 0);
        }
        glBindFramebuffer(GL_READ_FRAMEBUFFER, bound);
        glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
        glBindFramebuffer(GL_FRAMEBUFFER, bound);
    }

    @Override
    void free() {
        super.free();
        glDeleteFramebuffers(framebuffer);
    }
}
