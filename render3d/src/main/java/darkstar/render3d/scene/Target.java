package darkstar.render3d.scene;

import static org.lwjgl.opengl.GL33C.*;
import static org.lwjgl.opengl.GL33C.GL_COLOR_ATTACHMENT0;
import static org.lwjgl.opengl.GL33C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_DEPTH24_STENCIL8;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_STENCIL_ATTACHMENT;
import static org.lwjgl.opengl.GL33C.GL_DRAW_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_DRAW_FRAMEBUFFER_BINDING;
import static org.lwjgl.opengl.GL33C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_FRAMEBUFFER_COMPLETE;
import static org.lwjgl.opengl.GL33C.GL_LINEAR;
import static org.lwjgl.opengl.GL33C.GL_NEAREST;
import static org.lwjgl.opengl.GL33C.GL_PACK_ALIGNMENT;
import static org.lwjgl.opengl.GL33C.GL_READ_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_RENDERBUFFER;
import static org.lwjgl.opengl.GL33C.GL_RGB;
import static org.lwjgl.opengl.GL33C.GL_RGBA;
import static org.lwjgl.opengl.GL33C.GL_RGBA8;
import static org.lwjgl.opengl.GL33C.GL_STENCIL_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_MAG_FILTER;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_MIN_FILTER;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL33C.GL_VIEWPORT;
import static org.lwjgl.opengl.GL33C.glBindFramebuffer;
import static org.lwjgl.opengl.GL33C.glBindRenderbuffer;
import static org.lwjgl.opengl.GL33C.glBindTexture;
import static org.lwjgl.opengl.GL33C.glBlitFramebuffer;
import static org.lwjgl.opengl.GL33C.glCheckFramebufferStatus;
import static org.lwjgl.opengl.GL33C.glClear;
import static org.lwjgl.opengl.GL33C.glDeleteFramebuffers;
import static org.lwjgl.opengl.GL33C.glDeleteRenderbuffers;
import static org.lwjgl.opengl.GL33C.glDeleteTextures;
import static org.lwjgl.opengl.GL33C.glFramebufferRenderbuffer;
import static org.lwjgl.opengl.GL33C.glFramebufferTexture2D;
import static org.lwjgl.opengl.GL33C.glGenFramebuffers;
import static org.lwjgl.opengl.GL33C.glGenRenderbuffers;
import static org.lwjgl.opengl.GL33C.glGenTextures;
import static org.lwjgl.opengl.GL33C.glGetInteger;
import static org.lwjgl.opengl.GL33C.glGetIntegerv;
import static org.lwjgl.opengl.GL33C.glGetTexImage;
import static org.lwjgl.opengl.GL33C.glPixelStorei;
import static org.lwjgl.opengl.GL33C.glRenderbufferStorageMultisample;
import static org.lwjgl.opengl.GL33C.glTexImage2D;
import static org.lwjgl.opengl.GL33C.glTexParameteri;
import static org.lwjgl.opengl.GL33C.glViewport;

import java.nio.ByteBuffer;
import org.lwjgl.system.MemoryUtil;

/** A picture off screen, with depth and stencil. What is drawn ends up in a texture, and can be shown or read back. */
public final class Target implements AutoCloseable {
    private final int width;
    private final int height;
    private final int texture = glGenTextures();
    private final int[] renderbuffers = new int[2];

    /** The framebuffer of the texture. */
    private final int resolved = glGenFramebuffers();

    /** The framebuffer that is drawn into. Without multisampling it is the texture's own. */
    private final int drawn;

    /** {@code samples} is 1, or 4 for smooth edges. */
    public Target(int width, int height, int samples) {
        this(width, height, samples, GL_RGBA8);
    }

    Target(int width, int height, int samples, int format) {
        this.width = width;
        this.height = height;
        int bound = glGetInteger(GL_DRAW_FRAMEBUFFER_BINDING);
        glBindTexture(GL_TEXTURE_2D, texture);
        glTexImage2D(GL_TEXTURE_2D, 0, format, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, 0L);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
        glBindFramebuffer(GL_FRAMEBUFFER, resolved);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
        glGenRenderbuffers(renderbuffers);
        drawn = samples > 1 ? glGenFramebuffers() : resolved;
        bind();
        if (samples > 1) {
            attach(renderbuffers[0], GL_COLOR_ATTACHMENT0, format, samples);
        }
        attach(renderbuffers[1], GL_DEPTH_STENCIL_ATTACHMENT, GL_DEPTH24_STENCIL8, samples > 1 ? samples : 0);
        boolean complete = glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
        glBindFramebuffer(GL_FRAMEBUFFER, bound);
        if (!complete) {
            close();
            throw new IllegalArgumentException("The driver cannot draw a picture of " + width + "×" + height);
        }
    }

    /** Makes this the target that is drawn into. */
    public void bind() {
        glBindFramebuffer(GL_FRAMEBUFFER, drawn);
    }

    public static void bindWindow() {
        glBindFramebuffer(GL_FRAMEBUFFER, 0);
    }

    /** Binds this target while some drawing runs, and then restores the earlier binding. */
    public void capture(Runnable drawing) {
        int bound = glGetInteger(GL_DRAW_FRAMEBUFFER_BINDING);
        int[] viewport = new int[4];
        glGetIntegerv(GL_VIEWPORT, viewport);
        bind();
        try {
            drawing.run();
        } finally {
            glViewport(viewport[0], viewport[1], viewport[2], viewport[3]);
            glBindFramebuffer(GL_FRAMEBUFFER, bound);
        }
    }

    /** Clears the bound framebuffer, of the size given, to black, ready for drawing with no 3D underneath. */
    public static void clear(int width, int height) {
        glViewport(0, 0, width, height);
        glClear(GL_COLOR_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** The OpenGL name of a texture that holds what has been drawn so far. The binding is left as it was. */
    public int texture() {
        if (drawn != resolved) {
            int bound = glGetInteger(GL_DRAW_FRAMEBUFFER_BINDING);
            blit(drawn, resolved);
            glBindFramebuffer(GL_FRAMEBUFFER, bound);
        }
        return texture;
    }

    /** Copies the bound target or window into this target. The source must be of this size, and not multisampled. */
    public void copyBound() {
        int bound = glGetInteger(GL_DRAW_FRAMEBUFFER_BINDING);
        blit(bound, resolved);
        glBindFramebuffer(GL_FRAMEBUFFER, bound);
    }

    /** Stretches this target's picture over the bound target, which has the size given. Neither may be multisampled. */
    void stretchOverBound(int wide, int high) {
        int bound = glGetInteger(GL_DRAW_FRAMEBUFFER_BINDING);
        glBindFramebuffer(GL_READ_FRAMEBUFFER, resolved);
        glBlitFramebuffer(0, 0, width, height, 0, 0, wide, high, GL_COLOR_BUFFER_BIT, GL_LINEAR);
        glBindFramebuffer(GL_FRAMEBUFFER, bound);
        glViewport(0, 0, wide, high);
        glClear(GL_STENCIL_BUFFER_BIT);
    }

    public Picture read() {
        byte[] rgb = new byte[3 * width * height];
        ByteBuffer rows = MemoryUtil.memAlloc(rgb.length);
        try {
            glBindTexture(GL_TEXTURE_2D, texture());
            glPixelStorei(GL_PACK_ALIGNMENT, 1);
            glGetTexImage(GL_TEXTURE_2D, 0, GL_RGB, GL_UNSIGNED_BYTE, rows);
            for (int y = 0; y < height; y++) {
                rows.get(3 * width * (height - 1 - y), rgb, 3 * width * y, 3 * width);
            }
            return new Picture(width, height, rgb);
        } finally {
            MemoryUtil.memFree(rows);
        }
    }

    @Override
    public void close() {
        glDeleteFramebuffers(new int[] {drawn, resolved});
        glDeleteRenderbuffers(renderbuffers);
        glDeleteTextures(texture);
    }

    private void attach(int renderbuffer, int attachment, int format, int samples) {
        glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, width, height);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, renderbuffer);
    }

    private void blit(int from, int to) {
        glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
        glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    }
}
