package darkstar.render3d.scene;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.function.BiConsumer;
import org.lwjgl.stb.STBIWriteCallback;
import org.lwjgl.stb.STBImageWrite;
import org.lwjgl.system.MemoryUtil;

/** Pixels read back from a target. Rows run from the top. */
public final class Picture {
    /** The lowest quality at which stb keeps colour at full resolution, which thin lines need. */
    private static final int JPEG_QUALITY = 91;

    private final int width;
    private final int height;
    private final byte[] rgb;

    Picture(int width, int height, byte[] rgb) {
        this.width = width;
        this.height = height;
        this.rgb = rgb;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** A pixel's colour, as {@code 0xRRGGBB}. Unlike other colours here, it has no alpha. */
    public int pixel(int x, int y) {
        int at = 3 * (y * width + x);
        return (rgb[at] & 0xFF) << 16 | (rgb[at + 1] & 0xFF) << 8 | (rgb[at + 2] & 0xFF);
    }

    /** Writes three bytes for each pixel, with no header. */
    public void writeRaw(OutputStream out) throws IOException {
        out.write(rgb);
    }

    public byte[] png() {
        return encode(
                (sink, pixels) -> STBImageWrite.stbi_write_png_to_func(sink, 0, width, height, 3, pixels, 3 * width));
    }

    public byte[] jpeg() {
        return encode((sink, pixels) ->
                STBImageWrite.stbi_write_jpg_to_func(sink, 0, width, height, 3, pixels, JPEG_QUALITY));
    }

    private byte[] encode(BiConsumer<STBIWriteCallback, ByteBuffer> encoder) {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        ByteBuffer pixels = MemoryUtil.memAlloc(rgb.length).put(0, rgb);
        try (STBIWriteCallback collect = STBIWriteCallback.create((context, data, size) -> {
            byte[] chunk = new byte[size];
            STBIWriteCallback.getData(data, size).get(chunk);
            file.writeBytes(chunk);
        })) {
            encoder.accept(collect, pixels);
            return file.toByteArray();
        } finally {
            MemoryUtil.memFree(pixels);
        }
    }
}
