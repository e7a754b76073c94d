package darkstar.client.trial;

import darkstar.client.storage.TrialProgress;
import darkstar.client.ui.Palette;
import darkstar.client.ui.PictureCube;
import darkstar.client.ui.Text;
import darkstar.client.ui.Ui;
import darkstar.core.content.BodyKind;
import darkstar.core.content.Trial;
import darkstar.render3d.canvas.Box;
import darkstar.render3d.canvas.Canvas;
import darkstar.render3d.scene.Target;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Quaternionf;

/** The cube of faces, each with a map of its trials. A finished face is lit. Its owner closes it. */
final class TrialCube implements AutoCloseable {
    private static final int PIXELS = 640;
    private static final float SIZE = 320;
    private static final float TILE = 88;

    private final List<Target> pictures = new ArrayList<>();

    /** Paints the six faces from {@code first} on, each on the side that its number falls on. */
    void paint(Ui ui, List<TrialFace> faces, int first, TrialProgress progress) {
        for (int side = 0; side < PictureCube.FACES; side++) {
            if (pictures.size() == side) {
                pictures.add(new Target(PIXELS, PIXELS, 1));
            }
            TrialFace face = faces.get(first + side < faces.size() ? first + side : side % faces.size());
            ui.paint(pictures.get(side), SIZE, () -> drawFace(ui, face, progress));
        }
    }

    /** {@code right} is where its middle is, from -1 at the window's left edge to 1 at its right. */
    void draw(Ui ui, Quaternionf turn, float distance, float right) {
        PictureCube.draw(ui, pictures::get, turn, distance, right, 1);
    }

    @Override
    public void close() {
        pictures.forEach(Target::close);
    }

    private static void drawFace(Ui ui, TrialFace face, TrialProgress progress) {
        boolean lit = face.isFinished(progress);
        ui.canvas().gradient(ui.bounds(), lit ? 0xFFFFE9A8 : 0xFF1D1640, lit ? 0xFFF0923A : 0xFF0E0B22);
        ui.canvas().outline(ui.bounds().inset(2), 0, 5, lit ? Palette.TEXT : Palette.STAR);
        Text.title(ui, face.face().name())
                .colour(lit ? Palette.INK : Palette.TEXT)
                .centred()
                .draw(new Box(12, 18, SIZE - 24, 44));
        for (int i = 0; i < face.trials().size(); i++) {
            int row = i / 3;
            Box tile = new Box(20 + (TILE + 8) * (i % 3), 74 + (TILE + 28) * row, TILE, TILE + 20);
            Trial trial = face.trials().get(i);
            ui.canvas().fill(tile, 8, 0xFF07060F);
            drawMap(ui.canvas(), trial, tile.centreX(), tile.y() + TILE / 2);
            StarRow.layout(ui, progress.stars(trial.id()), 7).draw(tile.row(TILE - 2, 18));
        }
    }

    private static void drawMap(Canvas canvas, Trial trial, float x, float y) {
        float scale = TILE / 2 / Trial.REACH;
        canvas.ring(x, y, Trial.STAR_RADIUS * scale, 1.5f, Palette.STAR);
        for (Trial.Body body : trial.bodies()) {
            int colour = body.exit() != null
                    ? Palette.SAFE
                    : body.plan().kind() == BodyKind.ICE_WORLD ? 0xFFBFE8FF : Palette.FAINT;
            Stream.concat(Stream.of(body.at()), Stream.ofNullable(body.exit()))
                    .forEach(at -> canvas.disc(
                            x + at.x() * scale,
                            y + at.z() * scale,
                            body.plan().radius().most() * scale,
                            colour));
        }
        trial.rocks()
                .forEach(rock -> canvas.disc(
                        x + rock.at().x() * scale,
                        y + rock.at().z() * scale,
                        1.6f,
                        rock.explosive() ? Palette.DANGER : Palette.FAINT));
        trial.targets()
                .forEach(target ->
                        canvas.disc(x + target.at().x() * scale, y + target.at().z() * scale, 2.8f, Palette.AMBER));
        canvas.disc(x + trial.ship().x() * scale, y + trial.ship().z() * scale, 2.4f, Palette.CYAN);
    }
}
