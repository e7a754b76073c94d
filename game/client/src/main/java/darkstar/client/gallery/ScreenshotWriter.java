package darkstar.client.gallery;

import darkstar.client.app.UserFolders;
import darkstar.client.export.FfmpegEncoder;
import darkstar.client.export.MissingRequirementException;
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

/** Writes the pictures to a folder. It needs a current OpenGL context, and leaves the player's own files alone. */
public final class ScreenshotWriter implements AutoCloseable {
    private static final String FILM = "duel";
    private static final float FILM_SECONDS = 3.2f;

    private final Path home = Files.createTempDirectory("darkstar-gallery");
    private final Content content;
    private final HeadlessGame headless;
    private final ScreenshotScripts poses;
    private final int width;
    private final int height;

    public ScreenshotWriter(Content content, GraphicsQuality quality, int width, int height)
            throws IOException, BadInputException {
        this.content = content;
        this.width = width;
        this.height = height;
        headless = new HeadlessGame(content, new UserFolders(home), quality, width, height);
        poses = new ScreenshotScripts(headless, SampleMatches.play(content));
    }

    /** The screens and moments, each built-in pattern by its id, and the film. */
    public List<String> names() {
        return Stream.of(
                        poses.all().keySet().stream(),
                        content.arsenal().all().stream().map(Barrage::id),
                        Stream.of(FILM))
                .flatMap(names -> names)
                .toList();
    }

    /** Returns the file, which is named after the picture. */
    public Path write(String name, Path folder) throws IOException, BadInputException, MissingRequirementException {
        if (name.equals(FILM)) {
            return film(folder.resolve(name + ".gif"));
        }
        ScreenshotScripts.Pose pose = poses.all().get(name);
        return Files.write(
                folder.resolve(name + ".jpg"),
                (pose == null ? pattern(name) : pose.strike().shoot()).jpeg());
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
                .shoot();
    }

    private Path film(Path file) throws IOException, MissingRequirementException {
        try (FfmpegEncoder encoder = new FfmpegEncoder(file, true, width, height)) {
            poses.startTheFilm();
            for (int frame = 0; frame < FILM_SECONDS * FfmpegEncoder.FRAMES_A_SECOND; frame++) {
                encoder.add(headless.shoot());
            }
            encoder.finish();
        }
        return file;
    }
}
