package darkstar.render3d.scene;

import static org.lwjgl.opengl.GL33C.*;

/** A backdrop at infinity. Its effect is baked into a cube map once, so it may be as costly as it likes. */
final class Sky implements AutoCloseable {
    private final int cubeMap = glGenTextures();
    private final int noVertices = glGenVertexArrays();
    private final Program program = new Program("sky", "", "");

    Sky(String effect, int size) {
        glBindTexture(GL_TEXTURE_CUBE_MAP, cubeMap);
        glTexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        glTexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
        glTexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glTexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
        for (int face = 0; face < 6; face++) {
            glTexImage2D(
                    GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, 0, GL_RGBA8, size, size, 0, GL_RGBA, GL_UNSIGNED_BYTE, 0L);
        }
        int framebuffer = glGenFramebuffers();
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glViewport(0, 0, size, size);
        glDisable(GL_BLEND);
        glBindVertexArray(noVertices);
        try (Program baker = new Program("sky-face", "", effect)) {
            for (int face = 0; face < 6; face++) {
                glFramebufferTexture2D(
                        GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, cubeMap, 0);
                baker.use(face, size, 0, 0);
                glDrawArrays(GL_TRIANGLES, 0, 3);
            }
        } finally {
            glDeleteFramebuffers(framebuffer);
        }
    }

    void draw() {
        program.use(0, 0, 0, 0);
        glActiveTexture(GL_TEXTURE0);
        glBindTexture(GL_TEXTURE_CUBE_MAP, cubeMap);
        glBindVertexArray(noVertices);
        glDrawArrays(GL_TRIANGLES, 0, 3);
    }

    @Override
    public void close() {
        program.close();
        glDeleteTextures(cubeMap);
        glDeleteVertexArrays(noVertices);
    }
}
