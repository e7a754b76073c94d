package darkstar.meshes;

import java.nio.ByteBuffer;

/**
 * A PNG or JPEG that a model lays over its faces, not yet decoded. The texture coordinates (0, 0) are its bottom left.
 *
 * @param name what the model calls it, for a message
 * @param across what is drawn beyond its sides
 * @param up what is drawn beyond its top and bottom
 * @param smooth false for pixel art, whose pixels stay square
 */
public record TextureFile(String name, ByteBuffer content, Wrap across, Wrap up, boolean smooth) {
    private static final int PNG_START = 0x89504E47;
    private static final short JPEG_START = (short) 0xFFD8;

    public enum Wrap {
        REPEAT,
        MIRROR,
        CLAMP
    }

    /** @throws IllegalArgumentException if the content starts as neither a PNG nor a JPEG does */
    public TextureFile {
        content = content.slice().asReadOnlyBuffer();
        if (!isPngOrJpeg(content)) {
            throw new IllegalArgumentException(name + " is not a PNG or a JPEG");
        }
    }

    /** A fresh read-only view of the file. */
    @Override
    public ByteBuffer content() {
        return content.duplicate();
    }

    static boolean isPngOrJpeg(ByteBuffer file) {
        return file.limit() >= Integer.BYTES && (file.getInt(0) == PNG_START || file.getShort(0) == JPEG_START);
    }
}
