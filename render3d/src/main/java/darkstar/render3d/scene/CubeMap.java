package darkstar.render3d.scene;

import static org.lwjgl.opengl.GL33C.GL_CLAMP_TO_EDGE;
import static org.lwjgl.opengl.GL33C.GL_COLOR_ATTACHMENT0;
import static org.lwjgl.opengl.GL33C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_RGBA;
import static org.lwjgl.opengl.GL33C.GL_RGBA8;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_CUBE_MAP;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_CUBE_MAP_POSITIVE_X;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_WRAP_S;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_WRAP_T;
import static org.lwjgl.opengl.GL33C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL33C.glDrawArrays;
import static org.lwjgl.opengl.GL33C.glFramebufferTexture2D;
import static org.lwjgl.opengl.GL33C.glTexImage2D;
import static org.lwjgl.opengl.GL33C.glTexParameteri;

/**
 * A colour for every direction, read through a {@code samplerCube}. It is baked from an effect that defines
 * {@code vec3 paint(vec3 direction, float seed)}, which may therefore be costly.
 */
public final class CubeMap extends Texture {
    private final Program baker;
    private float bakedSeed;
    private int bakedSize;

    CubeMap(String effect) {
        super(GL_TEXTURE_CUBE_MAP, false);
        baker = new Program("cube-face", "", effect);
        setSmooth(true);
        glTexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glTexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    }

    /** {@code size} is the pixels to an edge. It does nothing if that is what it already holds. */
    public void bake(float seed, int size) {
        if (seed == bakedSeed && size == bakedSize) {
            return;
        }
        bind();
        for (int face = 0; face < 6; face++) {
            glTexImage2D(
                    GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, 0, GL_RGBA8, size, size, 0, GL_RGBA, GL_UNSIGNED_BYTE, 0L);
        }

        offscreen(size, size, () -> {
            for (int face = 0; face < 6; face++) {
                glFramebufferTexture2D(
                        GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, name, 0);
                baker.use(face, size, seed, 0);
                glDrawArrays(GL_TRIANGLES, 0, 3);
            }
        });
        bakedSeed = seed;
        bakedSize = size;
    }

    @Override
    void free() {
        super.free();
        baker.close();
    }
}
