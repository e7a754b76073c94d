package darkstar.client.trial;

import darkstar.client.input.Action;
import darkstar.client.play.ScreenContext;
import darkstar.client.storage.TrialProgress;
import darkstar.client.ui.Button;
import darkstar.client.ui.Form;
import darkstar.client.ui.Palette;
import darkstar.client.ui.PanelFrames;
import darkstar.client.ui.Screen;
import darkstar.client.ui.Text;
import darkstar.client.ui.Ui;
import darkstar.client.ui.layout.Anchor;
import darkstar.client.ui.layout.Layout;
import darkstar.render3d.scene.Colours;
import java.util.List;
import org.joml.Quaternionf;
import org.tinylog.Logger;

/** What winning shows: the lit cube turns among the stars while the story ends. */
final class EndingScreen implements Screen {
    private static final List<String> LINES = List.of(
            "The six faces hold the whole log, and with it the figures that neither capital believed.",
            "Dark-52 fell in on itself that night, as both pilots had said it would. What it left was one wormhole, wide enough for two ships.",
            "Meridian and the Reach each gave a medal to a pilot lost in battle. No wreckage was ever found.",
            "They aimed for the middle.");
    private static final float SECONDS_A_LINE = 2.5f;
    private static final float PANEL_WIDTH = 460;
    private static final int RINGS = 7;

    private final ScreenContext context;
    private final List<TrialFace> faces;
    private final TrialCube cube = new TrialCube();
    private final Form form = new Form();
    private boolean painted;
    private float age;

    EndingScreen(ScreenContext context, List<TrialFace> faces) {
        this.context = context;
        this.faces = faces;
    }

    @Override
    public void enter() {
        Logger.info("The ending");
    }

    @Override
    public void frame(Ui ui) {
        TrialProgress progress = context.trials().get();
        if (!painted) {
            painted = true;
            cube.paint(ui, faces, 0, progress);
        }
        age += ui.seconds();
        float clock = context.settings().get().cameraMotion() ? age : 0;
        float right = (PANEL_WIDTH + PanelFrames.MARGIN_X) / ui.bounds().width();
        ui.clear();
        for (int ring = 0; ring < RINGS; ring++) {
            float out = ((float) ring / RINGS + 0.04f * clock) % 1;
            ui.canvas()
                    .ring(
                            ui.bounds().centreX() * (1 + right),
                            ui.bounds().centreY(),
                            200 + 700 * out * out,
                            2 + 8 * out,
                            Colours.fade(Palette.STAR, 2 * out * (1 - out)));
        }
        ui.canvas().gradient(ui.bounds(), 0x603A1C80, 0x60082858);
        cube.draw(ui, new Quaternionf().rotationXYZ(0.3f + 0.17f * clock, -0.4f + 0.3f * clock, 0), 9, right);
        Layout text = Layout.column(16).add(Text.title(ui, "You win").colour(Palette.AMBER));
        for (int line = 0; line < LINES.size(); line++) {
            float shown = Math.max(0, Math.min(1, age - SECONDS_A_LINE * line));
            text.add(Text.body(ui, LINES.get(line))
                    .colour(Colours.fade(Palette.TEXT, shown))
                    .wrapped());
        }
        int stars = faces.stream().mapToInt(face -> face.stars(progress)).sum();
        Button done = Button.done(ui, form);
        PanelFrames.draw(
                ui,
                Anchor.LEFT,
                PANEL_WIDTH,
                Palette.AMBER,
                text.add(Text.small(ui, "All six faces are lit, with " + stars + " stars."))
                        .add(done));
        form.end(ui);
        if (done.wasPressed() || ui.input().take(Action.BACK)) {
            context.screens().back();
        }
    }

    @Override
    public void close() {
        cube.close();
    }
}
