package darkstar.client.export;

import darkstar.client.sound.FilmSoundtrack;
import darkstar.render3d.scene.Picture;
import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Writes an MP4 with sound. One ffmpeg encodes the frames as they come, and a second adds the sound. */
final class FfmpegMp4Writer implements FilmWriter {
    private static final int SOUND_BITS_A_SECOND = 128_000;
    private static final String COLOUR_TAGS =
            "-color_range tv -colorspace bt709 -color_primaries bt709 -color_trc bt709";

    private final Path file;
    private final Path video;
    private final Path sound;
    private final DataOutputStream samples;
    private final YuvFrame yuv;
    private Process process;

    FfmpegMp4Writer(Path file, int width, int height, int bytesASecond) throws IOException {
        this.file = file;
        video = temporary(file, ".video");
        sound = temporary(file, ".sound");
        samples = new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(sound)));
        yuv = new YuvFrame(YuvFrame.even(width), YuvFrame.even(height));
        long rate = 8L * bytesASecond - SOUND_BITS_A_SECOND;
        process = start(
                words("-f rawvideo -pix_fmt yuv420p -s " + YuvFrame.even(width) + "x" + YuvFrame.even(height) + " -r "
                        + FilmFormat.FRAMES_A_SECOND + " " + COLOUR_TAGS + " -i pipe:0"),
                words("-c:v libx264 -preset veryfast -crf 19 -maxrate " + rate + " -bufsize " + rate / 2 + " "
                        + COLOUR_TAGS + " -f mp4"),
                named(video));
    }

    /** Whether an ffmpeg that can write H.264 is on the PATH. Some systems ship one that cannot. */
    static boolean isAvailable() {
        try {
            Process probe = new ProcessBuilder("ffmpeg", "-v", "error", "-encoders")
                    .redirectErrorStream(true)
                    .start();
            try (InputStream encoders = probe.getInputStream()) {
                return new String(encoders.readAllBytes(), StandardCharsets.ISO_8859_1).contains(" libx264 ");
            }
        } catch (IOException notInstalled) {
            return false;
        }
    }

    @Override
    public void add(Picture frame) throws IOException {
        yuv.set(frame, 0);
        for (byte[] plane : yuv.planes) {
            process.getOutputStream().write(plane);
        }
    }

    @Override
    public boolean takesSound() {
        return true;
    }

    @Override
    public void addSound(float[] more) throws IOException {
        for (float sample : more) {
            samples.writeFloat(sample);
        }
    }

    @Override
    public void finish() throws IOException {
        samples.close();
        awaitTheEnd();
        process = start(
                words("-f mp4 -i"),
                named(video),
                samples.size() == 0
                        ? Stream.empty()
                        : Stream.concat(
                                words("-f f32be -ac 2 -ar " + FilmSoundtrack.SAMPLES_A_SECOND + " -i"), named(sound)),
                words("-c:v copy -c:a aac -b:a " + SOUND_BITS_A_SECOND + " -movflags +faststart -f mp4"),
                named(file));
        awaitTheEnd();
    }

    @Override
    public void close() throws IOException {
        process.destroyForcibly().onExit().join();
        try (samples) {
            Files.deleteIfExists(video);
        } finally {
            Files.deleteIfExists(sound);
        }
    }

    private void awaitTheEnd() throws IOException {
        process.getOutputStream().close();
        if (process.onExit().join().exitValue() != 0) {
            throw new IOException("ffmpeg failed, and says why on standard error");
        }
    }

    @SafeVarargs
    private static Process start(Stream<String>... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of("ffmpeg", "-v", "error", "-y"));
        for (Stream<String> some : arguments) {
            some.forEach(command::add);
        }
        return new ProcessBuilder(command)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
    }

    private static Stream<String> words(String options) {
        return Stream.of(options.split(" ", -1));
    }

    /** The prefix stops ffmpeg from reading the name as an option or a URL. */
    private static Stream<String> named(Path path) {
        return Stream.of("file:" + path.toAbsolutePath());
    }

    private static Path temporary(Path beside, String suffix) {
        Path path = beside.resolveSibling(beside.getFileName() + suffix);
        path.toFile().deleteOnExit();
        return path;
    }
}
