package darkstar.client.cli;

import darkstar.client.export.MissingRequirementException;
import darkstar.client.gallery.ScreenshotWriter;
import darkstar.client.scene.materials.GraphicsQuality;
import darkstar.core.content.BadInputException;
import darkstar.core.content.Content;
import darkstar.core.content.FileErrorText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "gallery",
        description = "Draws every screen, key moment and pattern as JPEG, and a short GIF, with no window.")
final class GalleryCommand extends ReportingCommand {
    @Option(
            names = "--out",
            paramLabel = "DIR",
            required = true,
            description = "The folder to write to. Pictures of the same names are replaced.")
    private Path out = Path.of("");

    @Option(
            names = "--quality",
            paramLabel = "Q",
            description = "One of: ${COMPLETION-CANDIDATES}. Default: ${DEFAULT-VALUE}.")
    private GraphicsQuality quality = GraphicsQuality.HIGH;

    @Option(names = "--size", paramLabel = "WxH", description = "In pixels. Default: ${DEFAULT-VALUE}.")
    private String size = "1280x720";

    @Option(names = "--only", paramLabel = "NAME", split = ",", description = "The pictures to draw. Default: all.")
    private List<String> only = List.of();

    @Override
    public Integer call() throws Exception {
        PictureOptions.Size pixels = PictureOptions.Size.parse(size);
        List<String> files = new ArrayList<>();
        AutoCloseable context = OffscreenContext.open();
        try (context;
                ScreenshotWriter gallery =
                        new ScreenshotWriter(Content.builtIn(), quality, pixels.width(), pixels.height())) {
            if (!gallery.names().containsAll(only)) {
                throw new BadInputException(
                        "--only names a picture that there is not; choose from " + String.join(", ", gallery.names()));
            }
            makeFolder();
            for (String name : only.isEmpty() ? gallery.names() : only) {
                files.add(gallery.write(name, out).toString());
                tell(files.get(files.size() - 1));
            }
        } catch (IOException e) {
            throw new MissingRequirementException(
                    out + ": could not be written (" + FileErrorText.describe(e) + "); check that the disk has room",
                    e);
        }
        report(Map.of("files", files));
        return ExitCode.DONE;
    }

    private void makeFolder() throws BadInputException {
        try {
            Files.createDirectories(out);
        } catch (IOException e) {
            throw new BadInputException(
                    out + ": can't be made (" + FileErrorText.describe(e) + "); choose a folder that is yours", e);
        }
    }
}
