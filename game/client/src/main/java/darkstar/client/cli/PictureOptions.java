package darkstar.client.cli;

import darkstar.client.export.FilmFormat;
import darkstar.client.export.MissingRequirementException;
import darkstar.core.content.BadInputException;
import darkstar.core.content.FileErrorText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say where a picture or a film goes and its size, and the code that writes it. */
final class PictureOptions {
    static final String SIZE_HELP =
            "In pixels. Default: 1280x720; 640x360 for a GIF, and 960x540 for an MP4 with no ffmpeg.";

    private static final int SMALLEST = 16;
    private static final int LARGEST = 4096;

    @Option(names = "--out", paramLabel = "OUT", required = true, description = "The file to write.")
    private Path out = Path.of("");

    @Option(names = "--size", paramLabel = "WxH", description = SIZE_HELP)
    private @Nullable String size;

    record Size(int width, int height) {
        static Size parse(String text) throws BadInputException {
            List<Integer> sides = text.matches("\\d{1,5}[xX×]\\d{1,5}")
                    ? Stream.of(text.split("\\D", -1)).map(Integer::valueOf).toList()
                    : List.of(0, 0);
            if (sides.stream().anyMatch(side -> side < SMALLEST || side > LARGEST)) {
                throw new BadInputException("--size is " + text + "; give it like 1280x720, with each side from "
                        + SMALLEST + " to " + LARGEST);
            }
            return new Size(sides.get(0), sides.get(1));
        }
    }

    /** Writes the draft, with an OpenGL context current. */
    @FunctionalInterface
    interface DraftWriter {
        void draw(Path draft) throws Exception;
    }

    PictureOptions() {}

    /** For a command whose own {@code --out} is optional. */
    PictureOptions(Path out, @Nullable String size) {
        this.out = out;
        this.size = size;
    }

    /** The name's extension, which must be one of these. */
    String format(String... allowed) throws BadInputException {
        if (!List.of(allowed).contains(extension())) {
            throw new BadInputException(out + ": not a kind of file that can be rendered; end its name in ."
                    + String.join(" or .", allowed));
        }
        return extension();
    }

    Size size() throws BadInputException {
        if (size != null || extension().equals("png")) {
            return Size.parse(size != null ? size : "1280x720");
        }
        FilmFormat.Size usual = (extension().equals("gif") ? FilmFormat.GIF : FilmFormat.MP4).usualSize();
        return new Size(usual.width(), usual.height());
    }

    /** Writes the output. A failure leaves any older file intact, and {@code source} is never overwritten. */
    void write(Path source, DraftWriter writer) throws Exception {
        Path draft = draftBeside(source);
        AutoCloseable context = OffscreenContext.open();
        try (context) {
            writer.draw(draft);
            Files.move(draft, out, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw new MissingRequirementException(
                    out + ": could not be written (" + FileErrorText.describe(e) + "); check that the disk has room",
                    e);
        }
    }

    private String extension() {
        return FilenameUtils.getExtension(out.toString()).toLowerCase(Locale.ROOT);
    }

    private Path draftBeside(Path source) throws BadInputException {
        try {
            if (Files.isDirectory(out)
                    || (Files.exists(out) && Files.exists(source) && Files.isSameFile(out, source))) {
                throw new BadInputException(
                        out + ": is a folder or the file being drawn; choose another name for --out");
            }
            Path draft = Files.createFile(
                    out.resolveSibling(".darkstar-" + ProcessHandle.current().pid() + ".tmp"));
            draft.toFile().deleteOnExit();
            return draft;
        } catch (IOException e) {
            throw new BadInputException(
                    out + ": can't be written (" + FileErrorText.describe(e)
                            + "); choose a folder that exists and is yours",
                    e);
        }
    }
}
