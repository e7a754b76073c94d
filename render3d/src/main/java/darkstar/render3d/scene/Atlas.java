package darkstar.render3d.scene;

import static org.lwjgl.opengl.GL33C.GL_COLOR_ATTACHMENT0;
import static org.lwjgl.opengl.GL33C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_RGBA;
import static org.lwjgl.opengl.GL33C.GL_RGBA8;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_MAX_LEVEL;
import static org.lwjgl.opengl.GL33C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL33C.glDrawArrays;
import static org.lwjgl.opengl.GL33C.glFramebufferTexture2D;
import static org.lwjgl.opengl.GL33C.glGenerateMipmap;
import static org.lwjgl.opengl.GL33C.glTexImage2D;
import static org.lwjgl.opengl.GL33C.glTexParameteri;

/** Animations for sprites in one texture: a row for each, and a column for each frame. It is baked once from an effect. */
public final class Atlas extends Texture {
    private static final int CELL_PIXELS = 64;

    /** Further levels would blur cells into their neighbours. */
    private static final int SMALLEST_LEVEL = 3;

    Atlas(String effect, int rows, int frames) {
        super(GL_TEXTURE_2D, true);
        setSmooth(true);
        glTexImage2D(
                GL_TEXTURE_2D, 0, GL_RGBA8, frames * CELL_PIXELS, rows * CELL_PIXELS, 0, GL_RGBA, GL_UNSIGNED_BYTE, 0L);

        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, SMALLEST_LEVEL);
        try (Program baker = new Program("atlas", "", effect)) {
            offscreen(frames * CELL_PIXELS, rows * CELL_PIXELS, () -> {
                glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, name, 0);
                baker.use(CELL_PIXELS, frames, 0, 0);
                glDrawArrays(GL_TRIANGLES, 0, 3);
            });
        }
        glGenerateMipmap(GL_TEXTURE_2D);
    }
}
