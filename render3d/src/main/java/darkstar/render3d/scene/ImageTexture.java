package darkstar.render3d.scene;

import static org.lwjgl.opengl.GL33C.*;

import darkstar.meshes.TextureFile;
import java.nio.ByteBuffer;
import java.util.stream.IntStream;
import org.lwjgl.system.MemoryUtil;

/** A model's texture on the GPU. Its first row is the picture's top. Its renderer owns it. */
final class ImageTexture {
    /** Whether every pixel has full alpha. */
    final boolean opaque;

    private final int name = glGenTextures();

    ImageTexture(Bitmap picture, TextureFile file) {
        ByteBuffer bytes = picture.bytes();
        opaque = IntStream.range(0, bytes.limit() / 4).allMatch(pixel -> bytes.get(4 * pixel + 3) == -1);
        bind(0);
        ByteBuffer pixels = MemoryUtil.memAlloc(bytes.limit()).put(bytes).flip();
        glTexImage2D(
                GL_TEXTURE_2D, 0, GL_RGBA8, picture.width(), picture.height(), 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
        MemoryUtil.memFree(pixels);
        glGenerateMipmap(GL_TEXTURE_2D);
        glTexParameteri(
                GL_TEXTURE_2D,
                GL_TEXTURE_MIN_FILTER,
                file.smooth() ? GL_LINEAR_MIPMAP_LINEAR : GL_NEAREST_MIPMAP_LINEAR);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, file.smooth() ? GL_LINEAR : GL_NEAREST);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap(file.across()));
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap(file.up()));
    }

    /** Leaves unit 0 active, as all other drawing expects. */
    void bind(int unit) {
        glActiveTexture(GL_TEXTURE0 + unit);
        glBindTexture(GL_TEXTURE_2D, name);
        glActiveTexture(GL_TEXTURE0);
    }

    void free() {
        glDeleteTextures(name);
    }

    private static int wrap(TextureFile.Wrap wrap) {
        return switch (wrap) {
            case REPEAT -> GL_REPEAT;
            case MIRROR -> GL_MIRRORED_REPEAT;
            case CLAMP -> GL_CLAMP_TO_EDGE;
        };
    }
}
