package darkstar.render3d.scene;

import static org.lwjgl.opengl.GL33C.GL_BLEND;
import static org.lwjgl.opengl.GL33C.GL_CULL_FACE;
import static org.lwjgl.opengl.GL33C.GL_DRAW_FRAMEBUFFER_BINDING;
import static org.lwjgl.opengl.GL33C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_LINEAR;
import static org.lwjgl.opengl.GL33C.GL_LINEAR_MIPMAP_NEAREST;
import static org.lwjgl.opengl.GL33C.GL_NEAREST;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE0;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_MAG_FILTER;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_MIN_FILTER;
import static org.lwjgl.opengl.GL33C.GL_VIEWPORT;
import static org.lwjgl.opengl.GL33C.glActiveTexture;
import static org.lwjgl.opengl.GL33C.glBindFramebuffer;
import static org.lwjgl.opengl.GL33C.glBindTexture;
import static org.lwjgl.opengl.GL33C.glBindVertexArray;
import static org.lwjgl.opengl.GL33C.glDeleteFramebuffers;
import static org.lwjgl.opengl.GL33C.glDeleteTextures;
import static org.lwjgl.opengl.GL33C.glDeleteVertexArrays;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glGenFramebuffers;
import static org.lwjgl.opengl.GL33C.glGenTextures;
import static org.lwjgl.opengl.GL33C.glGenVertexArrays;
import static org.lwjgl.opengl.GL33C.glGetInteger;
import static org.lwjgl.opengl.GL33C.glGetIntegerv;
import static org.lwjgl.opengl.GL33C.glTexParameteri;
import static org.lwjgl.opengl.GL33C.glViewport;

/** A picture that a batch's effects can read. Its renderer owns it. */
public abstract sealed class Texture permits Atlas, CubeMap, FrameCopy {
    int name = glGenTextures();
    private boolean smooth = true;
    private final int kind;

    private final boolean mipmapped;

    Texture(int kind, boolean mipmapped) {
        this.kind = kind;
        this.mipmapped = mipmapped;
    }

    /** Sets the filtering, and leaves the texture bound. */
    final void setSmooth(boolean blended) {
        smooth = blended;
        int filter = smooth ? GL_LINEAR : GL_NEAREST;

        bind();
        glTexParameteri(kind, GL_TEXTURE_MIN_FILTER, mipmapped && smooth ? GL_LINEAR_MIPMAP_NEAREST : filter);
        glTexParameteri(kind, GL_TEXTURE_MAG_FILTER, filter);
    }

    /** Takes over another OpenGL texture, and frees its own. */
    final void replace(int texture) {
        glDeleteTextures(name);
        name = texture;
        setSmooth(smooth);
    }

    final void bind() {
        glActiveTexture(GL_TEXTURE0);
        glBindTexture(kind, name);
    }

    void free() {
        glDeleteTextures(name);
    }

    /** Runs {@code drawing} with a framebuffer of its own bound, and a state fit for triangles that have no vertices. */
    static void offscreen(int width, int height, Runnable drawing) {
        int bound = glGetInteger(GL_DRAW_FRAMEBUFFER_BINDING);
        int framebuffer = glGenFramebuffers();
        int noVertices = glGenVertexArrays();
        int[] viewport = new int[4];
        glGetIntegerv(GL_VIEWPORT, viewport);
        try {
            glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
            glViewport(0, 0, width, height);
            glDisable(GL_BLEND);
            glDisable(GL_CULL_FACE);
            glBindVertexArray(noVertices);
            drawing.run();
        } finally {
            glBindFramebuffer(GL_FRAMEBUFFER, bound);
            glViewport(viewport[0], viewport[1], viewport[2], viewport[3]);
            glDeleteFramebuffers(framebuffer);
            glDeleteVertexArrays(noVertices);
        }
    }
}
