package darkstar.danmaku.paint;

import darkstar.danmaku.pattern.PatternException;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.awt.image.Raster;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** A PNG's pixels as the file stores them. No colour profile is applied, so every JVM reads the same numbers. */
final class PngPixels {
    private static final int MOST_ACROSS = 2048;

    final int width;
    final int height;

    private final BufferedImage image;

    private PngPixels(BufferedImage image) {
        this.image = image;
        width = image.getWidth();
        height = image.getHeight();
    }

    static PngPixels decode(byte[] png) throws PatternException {
        ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
        try (ImageInputStream stream = new MemoryCacheImageInputStream(new ByteArrayInputStream(png))) {
            reader.setInput(stream, true, true);
            if (Math.max(reader.getWidth(0), reader.getHeight(0)) > MOST_ACROSS) {
                throw new PatternException("the picture is " + reader.getWidth(0) + " by " + reader.getHeight(0)
                        + " pixels; scale it down to within " + MOST_ACROSS + " by " + MOST_ACROSS);
            }
            return new PngPixels(reader.read(0));
        } catch (IOException e) {
            throw new PatternException("not a PNG, or a damaged one; export it again as PNG");
        } finally {
            reader.dispose();
        }
    }

    /** Alpha, red, green and blue, a byte each from the highest. */
    int argb(int x, int y) {
        Raster raster = image.getRaster();
        if (image.getColorModel() instanceof IndexColorModel palette) {
            return palette.getRGB(raster.getSample(x, y, 0));
        }
        int alpha = image.getColorModel().hasAlpha() ? sample(x, y, raster.getNumBands() - 1) : 255;
        int rgb = raster.getNumBands() < 3
                ? sample(x, y, 0) * 0x010101
                : (sample(x, y, 0) << 16) | (sample(x, y, 1) << 8) | sample(x, y, 2);
        return (alpha << 24) | rgb;
    }

    private int sample(int x, int y, int band) {
        return image.getRaster().getSample(x, y, band)
                * 255
                / ((1 << image.getSampleModel().getSampleSize(band)) - 1);
    }
}
