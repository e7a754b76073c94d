package darkstar.client.cli;

import darkstar.client.scene.Scene;
import darkstar.client.scene.materials.GraphicsQuality;
import darkstar.client.ui.Palette;
import darkstar.core.content.BadInputException;
import darkstar.core.content.Content;
import darkstar.core.content.FileErrorText;
import darkstar.core.content.Manifest;
import darkstar.core.content.TextSanitiser;
import darkstar.render3d.scene.Target;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Draws each of a pack's ships to a picture, so that its author sees them without starting a match. */
final class ShipPictures {
    private static final int WIDTH = 1280;
    private static final int HEIGHT = 720;

    private ShipPictures() {}

    /** Returns the files. Their names end in {@code -preview.png}, which keeps them clear of a ship's own textures. */
    static List<Path> write(Manifest pack, Path folder) throws Exception {
        List<Path> written = new ArrayList<>();
        AutoCloseable context = OffscreenContext.open();
        try (context;
                Scene scene = new Scene(Content.builtIn().with(pack), GraphicsQuality.HIGH);
                Target target = new Target(WIDTH, HEIGHT, 1)) {
            Files.createDirectories(folder);
            for (Manifest.Ship ship : pack.ships()) {
                String id = ship.type().id();
                target.capture(() -> scene.portraits().drawThreeViews(ship.type(), Palette.CYAN, WIDTH, HEIGHT));
                written.add(Files.write(
                        folder.resolve(id.substring(id.indexOf('/') + 1) + "-preview.png"),
                        target.read().png()));
            }
        } catch (IOException e) {
            throw new BadInputException(
                    TextSanitiser.oneLine(folder + ": can't be written (" + FileErrorText.describe(e)
                            + "); give --pictures a folder that is yours"),
                    e);
        }
        return written;
    }
}
