package darkstar.client.export;

import darkstar.render3d.scene.Picture;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferByte;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.FileImageOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Writes a looping GIF. GIF packs runs well and little else, so a pixel that is near enough to its neighbour's colour, or to what
 * the last frame left there, repeats that. What counts as near enough grows as the budget tightens.
 */
final class GifWriter implements FilmWriter {
    /** The most by which a channel may be off, out of 255. */
    private static final int LEAST_TOLERANCE = 4;

    private static final int MOST_TOLERANCE = 12;

    private final FileImageOutputStream out;
    private final ImageWriter writer;
    private final ByteBudget budget;
    private final int width;
    private final int height;

    /** The colour that each pixel has after the frames so far, or -1 before the first. */
    private final int[] shown;

    /** The last frame is held back, since it lasts until the next one that is not dropped. */
    private @Nullable BufferedImage pending;

    private int pendingFrames;
    private boolean started;
    private boolean closed;

    GifWriter(Path file, int width, int height, ByteBudget budget) throws IOException {
        this.width = width;
        this.height = height;
        this.budget = budget;
        shown = new int[width * height];
        Arrays.fill(shown, -1);
        out = new FileImageOutputStream(file.toFile());
        writer = ImageIO.getImageWritersByFormatName("gif").next();
        writer.setOutput(out);
        writer.prepareWriteSequence(null);
    }

    @Override
    public void add(Picture frame) throws IOException {
        if (budget.admitFrame()) {
            writePending();
            pending = indexed(
                    frame, LEAST_TOLERANCE + Math.round((MOST_TOLERANCE - LEAST_TOLERANCE) * budget.pressure()));
        }
        pendingFrames++;
    }

    @Override
    public void finish() throws IOException {
        writePending();
        writer.endWriteSequence();
        close();
    }

    @Override
    public void close() throws IOException {
        if (!closed) {
            closed = true;
            writer.dispose();
            out.close();
        }
    }

    private BufferedImage indexed(Picture frame, int tolerance) {
        GifPalette palette = new GifPalette(frame);
        BufferedImage image = new BufferedImage(
                width,
                height,
                BufferedImage.TYPE_BYTE_INDEXED,
                new IndexColorModel(
                        8,
                        palette.colours.length,
                        palette.colours,
                        0,
                        false,
                        GifPalette.TRANSPARENT,
                        DataBuffer.TYPE_BYTE));
        byte[] indices = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
        int last = GifPalette.TRANSPARENT;
        for (int at = 0; at < indices.length; at++) {
            int rgb = frame.pixel(at % width, at / width);
            if (last == GifPalette.TRANSPARENT || !isNear(rgb, palette.colours[last], tolerance)) {
                last = shown[at] >= 0 && isNear(rgb, shown[at], tolerance)
                        ? GifPalette.TRANSPARENT
                        : palette.indexOf(rgb);
            }
            indices[at] = (byte) last;
            shown[at] = last == GifPalette.TRANSPARENT ? shown[at] : palette.colours[last];
        }
        return image;
    }

    private void writePending() throws IOException {
        if (pending == null) {
            return;
        }
        ImageWriteParam options = writer.getDefaultWriteParam();
        options.setProgressiveMode(ImageWriteParam.MODE_DISABLED);
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(pending), options);
        String format = metadata.getNativeMetadataFormatName();
        IIOMetadataNode root = new IIOMetadataNode(format);
        root.appendChild(node(
                "GraphicControlExtension",
                Map.of(
                        "disposalMethod", "doNotDispose",
                        "userInputFlag", "FALSE",
                        "transparentColorFlag", "TRUE",
                        "transparentColorIndex", String.valueOf(GifPalette.TRANSPARENT),
                        "delayTime", String.valueOf(pendingFrames * 100 / FilmFormat.FRAMES_A_SECOND))));
        if (!started) {
            // This extension, with a count of 0, makes a GIF loop for ever.
            IIOMetadataNode loop =
                    node("ApplicationExtension", Map.of("applicationID", "NETSCAPE", "authenticationCode", "2.0"));
            loop.setUserObject(new byte[] {1, 0, 0});
            root.appendChild(new IIOMetadataNode("ApplicationExtensions")).appendChild(loop);
        }
        metadata.mergeTree(format, root);
        long before = out.getStreamPosition();
        writer.writeToSequence(new IIOImage(pending, null, metadata), options);
        budget.spend(out.getStreamPosition() - before);
        pendingFrames = 0;
        started = true;
    }

    private static IIOMetadataNode node(String name, Map<String, String> attributes) {
        IIOMetadataNode node = new IIOMetadataNode(name);
        attributes.forEach(node::setAttribute);
        return node;
    }

    private static boolean isNear(int rgb, int other, int tolerance) {
        return Math.abs((rgb >> 16) - (other >> 16)) <= tolerance
                && Math.abs((rgb >> 8 & 0xFF) - (other >> 8 & 0xFF)) <= tolerance
                && Math.abs((rgb & 0xFF) - (other & 0xFF)) <= tolerance;
    }
}
