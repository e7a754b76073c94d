package darkstar.render3d.scene;

import darkstar.meshes.TextureFile;
import java.nio.ByteBuffer;
import java.util.Optional;
import org.lwjgl.stb.STBImage;
import org.lwjgl.stb.STBImageResize;
import org.lwjgl.system.MemoryUtil;

/** A picture read from a file. Rows run from the top. */
public final class Bitmap {
    public static final int LARGEST = 2048;
    public static final int LARGEST_TEXTURE = 4096;
    private static final int KEPT_TEXTURE = 1024;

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
        return decode(ByteBuffer.wrap(png), LARGEST, LARGEST);
    }

    /**
     * Decodes a model's texture, and shrinks it to at most 1,024 pixels a side. The result is empty if the file is damaged, or
     * has a side over {@link #LARGEST_TEXTURE}.
     */
    public static Optional<Bitmap> ofTexture(TextureFile texture) {
        return decode(texture.content(), LARGEST_TEXTURE, KEPT_TEXTURE);
    }

    private static Optional<Bitmap> decode(ByteBuffer content, int largest, int kept) {
        ByteBuffer file = MemoryUtil.memAlloc(content.remaining()).put(content).flip();
        int[] wide = new int[1];
        int[] high = new int[1];
        int[] channels = new int[1];
        try {
            boolean fits =
                    STBImage.stbi_info_from_memory(file, wide, high, channels) && Math.max(wide[0], high[0]) <= largest;
            ByteBuffer pixels = fits ? STBImage.stbi_load_from_memory(file, wide, high, channels, 4) : null;
            if (pixels == null) {
                return Optional.empty();
            }
            Bitmap picture = copied(pixels, wide[0], high[0], Math.min(wide[0], kept), Math.min(high[0], kept));
            STBImage.stbi_image_free(pixels);
            return Optional.of(picture);
        } finally {
            MemoryUtil.memFree(file);
        }
    }

    private static Bitmap copied(ByteBuffer pixels, int wide, int high, int newWidth, int newHeight) {
        byte[] copy = new byte[4 * newWidth * newHeight];
        if (newWidth == wide && newHeight == high) {
            pixels.get(0, copy);
        } else {
            ByteBuffer resized = MemoryUtil.memAlloc(copy.length);
            // The channels are kept apart, since an opaque material shows the colours of clear pixels too.
            STBImageResize.stbir_resize_uint8_linear(
                    pixels, wide, high, 0, resized, newWidth, newHeight, 0, STBImageResize.STBIR_4CHANNEL);
            resized.get(0, copy);
            MemoryUtil.memFree(resized);
        }
        return new Bitmap(newWidth, copy);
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
