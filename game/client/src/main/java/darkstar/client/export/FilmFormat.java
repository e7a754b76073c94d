package darkstar.client.export;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;

/** A kind of film file. */
public enum FilmFormat {
    MP4(1280, 720),
    GIF(640, 360);

    /** A GIF counts in hundredths of a second, so a frame must last a whole number of them. */
    public static final int FRAMES_A_SECOND = 25;

    /** Ten seconds at this rate, with their sound, are under the 8 MB that chat programs take. */
    private static final int BYTES_A_SECOND = 700_000;

    /** The largest size, in pixels, that keeps to that rate. */
    final int width;

    final int height;

    /** In pixels. */
    public record Size(int width, int height) {}

    FilmFormat(int width, int height) {
        this.width = width;
        this.height = height;
    }

    /** The game's own MP4 encoder needs a smaller picture than ffmpeg does, to keep most frames within the rate. */
    public Size usualSize() {
        return this == MP4 && !FfmpegMp4Writer.isAvailable() ? new Size(960, 540) : new Size(width, height);
    }

    /** Starts a file. An MP4 is written by ffmpeg if that is on the PATH, and otherwise by the game, with no sound. */
    public FilmWriter open(Path file, int pixelsWide, int pixelsHigh) throws IOException {
        return this == MP4 && FfmpegMp4Writer.isAvailable()
                ? new FfmpegMp4Writer(file, pixelsWide, pixelsHigh, bytesASecond(pixelsWide, pixelsHigh))
                : openBuiltIn(file, pixelsWide, pixelsHigh);
    }

    FilmWriter openBuiltIn(Path file, int pixelsWide, int pixelsHigh) throws IOException {
        ByteBudget budget = new ByteBudget(bytesASecond(pixelsWide, pixelsHigh));
        return this == GIF
                ? new GifWriter(file, pixelsWide, pixelsHigh, budget)
                : new BuiltInMp4Writer(file, pixelsWide, pixelsHigh, budget);
    }

    /** A film that is larger than usual gets more in proportion. */
    private int bytesASecond(int pixelsWide, int pixelsHigh) {
        return (int) (BYTES_A_SECOND * Math.max(1, (double) pixelsWide * pixelsHigh / (width * height)));
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
