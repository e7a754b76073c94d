package darkstar.render3d.scene;

import static org.lwjgl.opengl.GL33C.GL_BGRA;
import static org.lwjgl.opengl.GL33C.GL_COLOR_ATTACHMENT0;
import static org.lwjgl.opengl.GL33C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_RGBA;
import static org.lwjgl.opengl.GL33C.GL_RGBA8;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_MAX_LEVEL;
import static org.lwjgl.opengl.GL33C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_INT_8_8_8_8_REV;
import static org.lwjgl.opengl.GL33C.glDrawArrays;
import static org.lwjgl.opengl.GL33C.glFramebufferTexture2D;
import static org.lwjgl.opengl.GL33C.glGenerateMipmap;
import static org.lwjgl.opengl.GL33C.glTexImage2D;
import static org.lwjgl.opengl.GL33C.glTexParameteri;
import static org.lwjgl.opengl.GL33C.glTexSubImage2D;

/** Animations for sprites in one texture: a row for each, and a column for each frame. It is baked once from an effect. */
public final class Atlas extends Texture {
    private static final int CELL_PIXELS = 64;

    /** Smaller mipmap levels would blur cells into their neighbours. */
    private static final int SMALLEST_LEVEL = 3;

    /** Gives {@code 0xAARRGGBB} for a place in a frame, from 0 up to 1 across and down. */
    @FunctionalInterface
    public interface Painter {
        int colour(int frame, float across, float down);
    }

    private final int frames;

    Atlas(String effect, int rows, int frames) {
        super(GL_TEXTURE_2D, true);
        this.frames = frames;
        setSmooth(true);
        glTexImage2D(
                GL_TEXTURE_2D, 0, GL_RGBA8, frames * CELL_PIXELS, rows * CELL_PIXELS, 0, GL_RGBA, GL_UNSIGNED_BYTE, 0L);

        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, SMALLEST_LEVEL);
        try (ShaderProgram baker = new ShaderProgram("atlas", "", effect)) {
            offscreen(frames * CELL_PIXELS, rows * CELL_PIXELS, () -> {
                glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, name, 0);
                baker.use(CELL_PIXELS, frames, 0, 0);
                glDrawArrays(GL_TRIANGLES, 0, 3);
            });
        }
        glGenerateMipmap(GL_TEXTURE_2D);
    }

    /** Replaces one row's animation. */
    public void paint(int row, Painter painter) {
        int width = frames * CELL_PIXELS;
        int[] pixels = new int[width * CELL_PIXELS];
        for (int y = 0; y < CELL_PIXELS; y++) {
            for (int x = 0; x < width; x++) {
                pixels[y * width + x] = painter.colour(
                        x / CELL_PIXELS, (x % CELL_PIXELS + 0.5f) / CELL_PIXELS, 1 - (y + 0.5f) / CELL_PIXELS);
            }
        }
        bind();
        glTexSubImage2D(
                GL_TEXTURE_2D,
                0,
                0,
                row * CELL_PIXELS,
                width,
                CELL_PIXELS,
                GL_BGRA,
                GL_UNSIGNED_INT_8_8_8_8_REV,
                pixels);
        glGenerateMipmap(GL_TEXTURE_2D);
    }
}
