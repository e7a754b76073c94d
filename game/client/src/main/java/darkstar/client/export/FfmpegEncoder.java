package darkstar.client.export;

import darkstar.render3d.scene.Picture;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A running ffmpeg that turns raw frames into a GIF or an MP4. */
public final class FfmpegEncoder implements AutoCloseable {
    /** A GIF counts in hundredths of a second, so a frame must last a whole number of them. */
    public static final int FRAMES_A_SECOND = 25;

    /** A palette for each frame, since one for the whole video would hold every frame in memory. */
    private static final List<String> GIF = List.of(
            "-vf", "split[a][b];[a]palettegen=stats_mode=single[p];[b][p]paletteuse=new=1:dither=none", "-f", "gif");

    /** Video players need 4:2:0, which needs even sides. */
    private static final List<String> MP4 = List.of(
            "-vf", "pad=ceil(iw/2)*2:ceil(ih/2)*2", "-pix_fmt", "yuv420p", "-movflags", "+faststart", "-f", "mp4");

    private final Process process;

    public FfmpegEncoder(Path out, boolean gif, int width, int height) throws MissingRequirementException {
        List<String> command = new ArrayList<>(List.of(
                "ffmpeg",
                "-v",
                "error",
                "-y",
                "-f",
                "rawvideo",
                "-pix_fmt",
                "rgb24",
                "-s",
                width + "x" + height,
                "-r",
                String.valueOf(FRAMES_A_SECOND),
                "-i",
                "pipe:0"));
        command.addAll(gif ? GIF : MP4);
        // The "file:" prefix stops ffmpeg from reading the name as an option or a URL.
        command.add("file:" + out.toAbsolutePath());
        try {
            process = new ProcessBuilder(command)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
        } catch (IOException e) {
            throw new MissingRequirementException(
                    "GIF and MP4 need ffmpeg, which is not on the PATH. Install it, or render a PNG.", e);
        }
    }

    public void add(Picture frame) throws IOException {
        frame.writeRaw(process.getOutputStream());
    }

    /** Waits until ffmpeg has finished writing the file. */
    public void finish() throws IOException {
        process.getOutputStream().close();
        if (process.onExit().join().exitValue() != 0) {
            throw new IOException("ffmpeg failed, and says why above");
        }
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
