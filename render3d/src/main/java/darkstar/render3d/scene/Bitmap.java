package darkstar.render3d.scene;

import java.nio.ByteBuffer;
import java.util.Optional;
import org.lwjgl.stb.STBImage;
import org.lwjgl.system.MemoryUtil;

/** A picture read from a PNG. Rows run from the top. */
public final class Bitmap {
    public static final int LARGEST = 2048;

    private final int width;
    private final byte[] rgba;

    private Bitmap(int width, byte[] rgba) {
        this.width = width;
        this.rgba = rgba;
    }

    /** Decodes a PNG. The result is empty if the file is no PNG, is damaged, or has a side over {@link #LARGEST}. */
    public static Optional<Bitmap> decode(byte[] png) {
        // The decoder knows other formats too, but each is more code that a bad file could break.
        if (png.length < 8 || png[1] != 'P' || png[2] != 'N' || png[3] != 'G') {
            return Optional.empty();
        }
        ByteBuffer file = MemoryUtil.memAlloc(png.length).put(0, png);
        int[] wide = new int[1];
        int[] high = new int[1];
        int[] channels = new int[1];
        try {
            boolean fits =
                    STBImage.stbi_info_from_memory(file, wide, high, channels) && Math.max(wide[0], high[0]) <= LARGEST;
            ByteBuffer pixels = fits ? STBImage.stbi_load_from_memory(file, wide, high, channels, 4) : null;
            if (pixels == null) {
                return Optional.empty();
            }
            byte[] copy = new byte[4 * wide[0] * high[0]];
            pixels.get(0, copy);
            STBImage.stbi_image_free(pixels);
            return Optional.of(new Bitmap(wide[0], copy));
        } finally {
            MemoryUtil.memFree(file);
        }
    }

    public int width() {
        return width;
    }

    public int height() {
        return rgba.length / 4 / width;
    }

    /** A pixel's colour, as {@code 0xAARRGGBB}. */
    public int pixel(int x, int y) {
        return Integer.rotateRight(ByteBuffer.wrap(rgba).getInt(4 * (y * width + x)), Byte.SIZE);
    }

    /** The pixels, with a byte each for red, green, blue and alpha. */
    public ByteBuffer bytes() {
        return ByteBuffer.wrap(rgba).asReadOnlyBuffer();
    }
}
