package darkstar.client.gallery;

import darkstar.client.app.UserFolders;
import darkstar.client.export.FilmFormat;
import darkstar.client.export.FilmWriter;
import darkstar.client.scene.PatternScene;
import darkstar.client.scene.materials.GraphicsQuality;
import darkstar.core.content.BadInputException;
import darkstar.core.content.Barrage;
import darkstar.core.content.Content;
import darkstar.core.rules.RulesReader;
import darkstar.danmaku.Rehearsal;
import darkstar.render3d.scene.Picture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** Writes the gallery's pictures to a folder. It needs a current OpenGL context, and leaves the player's own files alone. */
public final class ScreenshotWriter implements AutoCloseable {
    private static final String ANIMATION = "duel";
    private static final float ANIMATION_SECONDS = 3.2f;

    private final Path home = Files.createTempDirectory("darkstar-gallery");
    private final Content content;
    private final HeadlessGame headless;
    private final ScreenshotScripts scripts;
    private final int width;
    private final int height;

    public ScreenshotWriter(Content content, GraphicsQuality quality, int width, int height)
            throws IOException, BadInputException {
        this(content, quality, width, height, HeadlessGame.FRAME);
    }

    /** Longer frames reach each picture sooner, but speed the animation up. */
    ScreenshotWriter(Content content, GraphicsQuality quality, int width, int height, float frameSeconds)
            throws IOException, BadInputException {
        this.content = content;
        this.width = width;
        this.height = height;
        headless = new HeadlessGame(content, new UserFolders(home), quality, width, height, frameSeconds);
        scripts = new ScreenshotScripts(headless, SampleMatches.play(content));
    }

    /** The screens and moments, each built-in pattern by its id, and the animation. */
    public List<String> names() {
        return Stream.of(
                        scripts.all().keySet().stream(),
                        content.arsenal().all().stream().map(Barrage::id),
                        Stream.of(ANIMATION))
                .flatMap(names -> names)
                .toList();
    }

    /** Returns the file, which is named after the picture. */
    public Path write(String name, Path folder) throws IOException, BadInputException {
        if (name.equals(ANIMATION)) {
            return writeAnimation(folder.resolve(name + ".gif"));
        }
        ScreenshotScripts.Script script = scripts.all().get(name);
        return Files.write(
                folder.resolve(name + ".jpg"),
                (script == null ? pattern(name) : script.run().renderFrame()).jpeg());
    }

    @Override
    public void close() throws IOException {
        headless.close();
        FileUtils.deleteDirectory(home.toFile());
    }

    private Picture pattern(String id) {
        Barrage barrage = content.arsenal().all().stream()
                .filter(each -> each.id().equals(id))
                .findFirst()
                .orElseThrow();
        Rehearsal rehearsal =
                PatternScene.still(barrage.pattern(), new RulesReader(content).classic(), PatternScene.PICTURE_TICK);
        return headless.open(ui -> headless.context()
                        .scene()
                        .patternScene()
                        .draw(rehearsal, PatternScene.Vantage.WINGS, 0, ui.pixelsWide(), ui.pixelsHigh()))
                .renderFrame();
    }

    private Path writeAnimation(Path file) throws IOException {
        try (FilmWriter encoder = FilmFormat.GIF.open(file, width, height)) {
            scripts.startAnimation();
            for (int frame = 0; frame < ANIMATION_SECONDS * FilmFormat.FRAMES_A_SECOND; frame++) {
                encoder.add(headless.renderFrame());
            }
            encoder.finish();
        }
        return file;
    }
}
