package darkstar.render3d.scene;

import static org.lwjgl.opengl.GL33C.GL_CLAMP_TO_EDGE;
import static org.lwjgl.opengl.GL33C.GL_COLOR_ATTACHMENT0;
import static org.lwjgl.opengl.GL33C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_LINEAR;
import static org.lwjgl.opengl.GL33C.GL_RGBA;
import static org.lwjgl.opengl.GL33C.GL_RGBA8;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_CUBE_MAP;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_CUBE_MAP_POSITIVE_X;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_MIN_FILTER;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_WRAP_S;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_WRAP_T;
import static org.lwjgl.opengl.GL33C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL33C.glBindTexture;
import static org.lwjgl.opengl.GL33C.glDeleteTextures;
import static org.lwjgl.opengl.GL33C.glDrawArrays;
import static org.lwjgl.opengl.GL33C.glFramebufferTexture2D;
import static org.lwjgl.opengl.GL33C.glGenTextures;
import static org.lwjgl.opengl.GL33C.glTexImage2D;
import static org.lwjgl.opengl.GL33C.glTexParameteri;

import org.joml.Vector4f;

/**
 * A colour for every direction, read through a {@code samplerCube}. It is baked from an effect that defines
 * {@code vec3 paint(vec3 direction, float seed)}, which may therefore be costly.
 */
public final class CubeMap extends Texture {
    private static final int FACES = 6;

    /** The low-resolution preview, or sketch, has this many times fewer pixels to an edge. */
    private static final int SKETCH = 4;

    private final ShaderProgram baker;
    private final Vector4f params = new Vector4f();
    private boolean paramsChanged;
    private float wantedSeed;
    private int wantedSize;

    /** The texture that will replace the sketch, or 0. */
    private int draft;

    private int facesDrafted;

    CubeMap(String effect) {
        super(GL_TEXTURE_CUBE_MAP, false);
        baker = new ShaderProgram("cube-face", "", effect);
    }

    /** Sets what the effect reads if it declares {@code uniform vec4 mapParams}. After a change, the next bake starts afresh. */
    public void setParams(float x, float y, float z, float w) {
        paramsChanged |= !params.equals(x, y, z, w);
        params.set(x, y, z, w);
    }

    /** {@code size} is the pixels to an edge. Baking does nothing if the map already has this seed and size. */
    public void bake(float seed, int size) {
        begin(seed, size);
        while (draft != 0) {
            draftAFace();
        }
    }

    /** Bakes over several calls, so that no frame stalls: first a rough sketch, and then a face each time. */
    public void bakeGradually(float seed, int size) {
        if (begin(seed, size)) {
            int sketch = allocate(size / SKETCH);
            for (int face = 0; face < FACES; face++) {
                paint(sketch, face, size / SKETCH);
            }
            replace(sketch);
        } else if (draft != 0) {
            draftAFace();
        }
    }

    @Override
    void free() {
        super.free();
        glDeleteTextures(draft);
        baker.close();
    }

    /** Starts a bake, and returns true, unless this seed, size and parameters were the last asked for. */
    private boolean begin(float seed, int size) {
        if (seed == wantedSeed && size == wantedSize && !paramsChanged) {
            return false;
        }
        paramsChanged = false;
        wantedSeed = seed;
        wantedSize = size;
        glDeleteTextures(draft);
        draft = allocate(size);
        facesDrafted = 0;
        return true;
    }

    private void draftAFace() {
        paint(draft, facesDrafted++, wantedSize);
        if (facesDrafted == FACES) {
            replace(draft);
            draft = 0;
        }
    }

    private void paint(int texture, int face, int size) {
        offscreen(size, size, () -> {
            glFramebufferTexture2D(
                    GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, texture, 0);
            baker.use(face, size, wantedSeed, 0);
            baker.set("mapParams", params);
            glDrawArrays(GL_TRIANGLES, 0, 3);
        });
    }

    private static int allocate(int size) {
        int texture = glGenTextures();
        glBindTexture(GL_TEXTURE_CUBE_MAP, texture);
        glTexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        glTexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glTexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
        for (int face = 0; face < FACES; face++) {
            glTexImage2D(
                    GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, 0, GL_RGBA8, size, size, 0, GL_RGBA, GL_UNSIGNED_BYTE, 0L);
        }
        return texture;
    }
}
