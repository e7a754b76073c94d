package darkstar.client.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import darkstar.client.scene.WithOpenGl;
import darkstar.render3d.canvas.Box;
import darkstar.render3d.canvas.Canvas;
import darkstar.render3d.scene.Picture;
import darkstar.render3d.scene.Target;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

@ExtendWith(WithOpenGl.class)
class FilmWriterTest {
    private static final int CYAN = 0x00C8FF;

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"16, 16", "321, 181", "960, 540"})
    void theBuiltInMp4IsTaggedAndPlaysBackInTheColourThatWasDrawn(int width, int height) throws Exception {
        Path file = folder.resolve("film.mp4");
        write(
                new BuiltInMp4Writer(file, width, height, new ByteBudget(700_000)),
                List.of(picture(width, height, 0)),
                3);

        assertPlaysAsCyan(file);
    }

    @Test
    void soIsThatOfFfmpeg() throws Exception {
        assumeFfmpeg();
        Path file = folder.resolve("film.mp4");
        write(FilmFormat.MP4.open(file, 321, 181), List.of(picture(321, 181, 0)), 3);

        assertPlaysAsCyan(file);
        assertThat(folder.toFile().list()).containsExactly("film.mp4");
    }

    @Test
    void aGifKeepsItsColoursAndLoops() throws Exception {
        Path file = folder.resolve("film.gif");
        write(FilmFormat.GIF.open(file, 64, 36), List.of(picture(64, 36, 0)), 3);

        assertNearCyan(ImageIO.read(file.toFile()).getRGB(30, 20));
        assertThat(file).content(StandardCharsets.ISO_8859_1).contains("NETSCAPE2.0");
    }

    /** Confetti that changes wholly in each frame is far harder to pack than any match. */
    @ParameterizedTest
    @EnumSource(FilmFormat.class)
    void tenSecondsOfConfettiAreUnder8Megabytes(FilmFormat format) throws Exception {
        Path file = folder.resolve("film");
        List<Picture> frames = IntStream.rangeClosed(1, 3)
                .mapToObj(seed -> picture(format.width, format.height, seed))
                .toList();
        write(format.openBuiltIn(file, format.width, format.height), frames, 10 * FilmFormat.FRAMES_A_SECOND);

        assertThat(Files.size(file)).isBetween(6_000_000L, 8_000_000L);
    }

    private static void write(FilmWriter writer, List<Picture> frames, int count) throws IOException {
        try (writer) {
            for (int frame = 0; frame < count; frame++) {
                writer.add(frames.get(frame % frames.size()));
            }
            writer.finish();
        }
    }

    /** Plain cyan for the seed 0, and otherwise confetti. */
    private static Picture picture(int width, int height, int seed) {
        Random random = new Random(seed);
        try (Target target = new Target(width, height, 1);
                Canvas canvas = new Canvas()) {
            target.capture(() -> {
                Target.clear(width, height);
                canvas.begin(width, height, 1);
                canvas.fill(new Box(-2, -2, width + 4f, height + 4f), 0, 0xFF000000 | CYAN);
                for (int disc = 0; seed > 0 && disc < width * height / 60; disc++) {
                    canvas.disc(random.nextInt(width), random.nextInt(height), 4, 0xFF000000 | random.nextInt());
                }
                canvas.end();
            });
            return target.read();
        }
    }

    private static void assertPlaysAsCyan(Path film) throws Exception {
        assumeFfmpeg();
        Process player = new ProcessBuilder(
                        "ffmpeg", "-i", film.toString(), "-frames:v", "1", "-f", "rawvideo", "-pix_fmt", "rgb24", "-")
                .start();
        byte[] rgb = player.getInputStream().readAllBytes();

        assertThat(new String(player.getErrorStream().readAllBytes(), StandardCharsets.UTF_8))
                .contains("yuv420p(tv, bt709");
        assertNearCyan((rgb[30] & 0xFF) << 16 | (rgb[31] & 0xFF) << 8 | (rgb[32] & 0xFF));
    }

    private static void assertNearCyan(int rgb) {
        for (int shift : List.of(0, 8, 16)) {
            assertThat((rgb >> shift) & 0xFF).as("%06x", rgb).isCloseTo((CYAN >> shift) & 0xFF, within(3));
        }
    }

    private static void assumeFfmpeg() {
        Assumptions.assumeTrue(FfmpegMp4Writer.isAvailable() || System.getenv("CI") != null, "ffmpeg is not installed");
    }
}
