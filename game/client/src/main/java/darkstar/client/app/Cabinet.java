package darkstar.client.app;

import darkstar.client.hud.ProfilePanel;
import darkstar.client.input.Action;
import darkstar.client.input.Input;
import darkstar.client.keep.Kept;
import darkstar.client.keep.Progress;
import darkstar.client.packs.Library;
import darkstar.client.play.Venue;
import darkstar.client.scene.Profile;
import darkstar.client.scene.Scene;
import darkstar.client.settings.Settings;
import darkstar.client.sound.Soundtrack;
import darkstar.client.ui.Navigator;
import darkstar.client.ui.Palette;
import darkstar.client.ui.Ui;
import darkstar.core.content.Content;
import darkstar.core.content.PlainText;
import darkstar.render3d.canvas.Align;
import darkstar.render3d.canvas.Box;
import java.util.stream.Collectors;

/** The whole game but its window: the scene, the screens, and the settings applied to both. It owns all that it draws with. */
public final class Cabinet implements AutoCloseable {
    private static final float SECONDS_OF_NEWS = 3;

    private final Scene scene;
    private final Ui ui;
    private final Soundtrack sound;
    private final Venue venue;

    private boolean profiling;
    private int pads;
    private String news = "";
    private float newsLeft;

    /** It needs a current OpenGL context. The sound is borrowed. */
    Cabinet(Library library, Kept<Settings> settings, Folders folders, Input input, Soundtrack sound) {
        this.sound = sound;
        if (!library.skipped().isEmpty()) {
            tell(
                    PlainText.oneLine("Skipped for its faults: "
                            + library.skipped().stream()
                                    .map(Library.Entry::file)
                                    .collect(Collectors.joining(", ")) + ". Packs, in the main menu, says why."),
                    3 * SECONDS_OF_NEWS);
        }
        scene = new Scene(library.content(), settings.get().quality());
        scene.listenWith(sound);
        ui = new Ui(input, sound::signal);
        venue = new Venue(
                library,
                scene,
                new Navigator(),
                folders.saves(),
                folders.rules(),
                folders.patterns(),
                new Kept<>(folders.progress(), Progress.class, Progress.NONE),
                settings);
    }

    /** With no packs. */
    public static Cabinet bare(Content builtIn, Folders folders, Input input, Soundtrack sound) {
        return new Cabinet(Library.bare(folders.packs(), builtIn), folders.keptSettings(), folders, input, sound);
    }

    public Venue venue() {
        return venue;
    }

    public Input input() {
        return ui.input();
    }

    /** Runs one frame into the bound target. There must be a screen open. */
    public void frame(int width, int height, float seconds) {
        scene.profile().beginFrame();
        Settings settings = venue.settings().get();
        scene.setQuality(settings.quality());
        scene.setComfort(settings.comfort());
        ui.input().setControls(settings.controls());
        ui.setSize(settings.uiScale() / 100f);
        sound.advance(seconds, settings.master(), settings.music(), settings.effects());
        ui.frame(width, height, seconds, this::draw);
        scene.profile().lap(Profile.Part.INTERFACE);
    }

    @Override
    public void close() {
        venue.navigator().closeAll();
        ui.close();
        scene.close();
    }

    private void draw(Ui frame) {
        if (frame.input().take(Action.FULLSCREEN)) {
            venue.settings().change(old -> old.with("fullscreen", !old.fullscreen()));
        }
        profiling ^= frame.input().take(Action.STATISTICS);
        venue.navigator().frame(frame, venue.settings().get().cameraMotion());
        if (profiling) {
            ProfilePanel.draw(frame, scene.profile());
        }
        drawNews();
    }

    /** What can happen on any screen. */
    private void drawNews() {
        int now = ui.input().padCount();
        if (now != pads) {
            tell(
                    now == 0
                            ? "No gamepad is connected"
                            : now == 1 ? "One gamepad, for both pilots" : "A gamepad for each pilot",
                    SECONDS_OF_NEWS);
            pads = now;
        }
        String trouble = venue.settings().takeTrouble().orElse("");
        String more = venue.progress().takeTrouble().orElse("");
        if (!trouble.isEmpty() || !more.isEmpty()) {
            tell((trouble + "\n" + more).strip(), 4 * SECONDS_OF_NEWS);
        }
        newsLeft -= ui.seconds();
        if (newsLeft > 0) {
            float width = Math.min(540, ui.canvas().width(news, ui.type().body()) + 2);
            float height = ui.canvas().height(news, width, ui.type().body());
            Box box = new Box(ui.bounds().right() - width - 30, ui.bounds().bottom() - 30 - height, width, height);
            ui.panel(box.inset(-14), Palette.STAR);
            ui.canvas().paragraph(news, box, ui.type().body(), Align.CENTRE, Palette.TEXT);
        }
    }

    private void tell(String text, float seconds) {
        news = text;
        newsLeft = seconds;
    }
}
