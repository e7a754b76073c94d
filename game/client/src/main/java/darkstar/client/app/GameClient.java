package darkstar.client.app;

import darkstar.client.export.ClipSaver;
import darkstar.client.export.ClipsFolder;
import darkstar.client.hud.Hud;
import darkstar.client.hud.ProfilerPanel;
import darkstar.client.input.Action;
import darkstar.client.input.Input;
import darkstar.client.menu.MainMenu;
import darkstar.client.packs.InstalledPacks;
import darkstar.client.pilots.PilotFiles;
import darkstar.client.play.ScreenContext;
import darkstar.client.scene.FrameProfiler;
import darkstar.client.scene.Scene;
import darkstar.client.scene.materials.GraphicsQuality;
import darkstar.client.settings.SeatControls;
import darkstar.client.settings.Setting;
import darkstar.client.settings.Settings;
import darkstar.client.sound.GameAudio;
import darkstar.client.storage.JsonFile;
import darkstar.client.storage.SoloProgress;
import darkstar.client.storage.TitleOnlyScores;
import darkstar.client.storage.TrialProgress;
import darkstar.client.ui.Palette;
import darkstar.client.ui.PanelFrames;
import darkstar.client.ui.ScreenStack;
import darkstar.client.ui.Text;
import darkstar.client.ui.Ui;
import darkstar.client.ui.layout.Anchor;
import darkstar.client.ui.layout.Layout;
import darkstar.core.content.Content;
import darkstar.core.content.TextSanitiser;
import darkstar.core.state.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.tinylog.Logger;

/** The game without its window: the scene, the screens, and the settings applied to both. It owns its GPU resources. */
public final class GameClient implements AutoCloseable {
    private static final float SECONDS_OF_NEWS = 3;

    private final Scene scene;
    private final Ui ui;
    private final GameAudio audio;
    private final ScreenContext context;
    private final ClipSaver clips;

    private AutoQuality.Step autoStep = new AutoQuality.Step(GraphicsQuality.AUTO, 1);
    private boolean profiling;
    private int pads;
    private String notice = "";
    private float noticeSecondsLeft;

    /** It needs a current OpenGL context. The sound is borrowed. */
    GameClient(InstalledPacks packs, JsonFile<Settings> settings, UserFolders folders, Input input, GameAudio audio) {
        this.audio = audio;
        if (!packs.skipped().isEmpty()) {
            showNotice(
                    TextSanitiser.oneLine("Skipped for its faults: "
                            + packs.skipped().stream()
                                    .map(InstalledPacks.Entry::file)
                                    .collect(Collectors.joining(", "))
                            + ". Packs, in the main menu, says why."),
                    3 * SECONDS_OF_NEWS);
        }
        scene = new Scene(packs.content(), settings.get().quality());
        scene.listenWith(audio);
        ui = new Ui(input, audio::signal);
        clips = new ClipSaver(packs.content(), new ClipsFolder(folders.clips()));
        PilotFiles pilots = folders.pilotFiles();
        context = new ScreenContext(
                packs,
                scene,
                new ScreenStack(),
                folders.saves(),
                folders.rules(),
                folders.patterns(),
                new JsonFile<>(folders.progress(), SoloProgress.class, SoloProgress.NONE),
                JsonFile.complete(folders.trials(), TrialProgress.class, TrialProgress.NONE),
                settings,
                pilots,
                new SeatControls(settings, pilots.profiles()),
                footage -> clips.save(footage, settings.get().clipFormat(), quality(settings.get())));
        context.progress().change(progress -> TitleOnlyScores.identifyFromSaves(progress, folders.saves()));
    }

    /** A client that uses the built-in content only, whatever packs are installed. */
    public static GameClient bare(Content builtIn, UserFolders folders, Input input, GameAudio audio) {
        return new GameClient(
                InstalledPacks.bare(folders.packs(), builtIn), folders.settingsFile(), folders, input, audio);
    }

    public ScreenContext context() {
        return context;
    }

    public Input input() {
        return ui.input();
    }

    /** Runs one frame into the bound target. There must be a screen open. */
    public void frame(int width, int height, float seconds) {
        clips.advance();
        scene.profile().beginFrame();
        Settings settings = context.settings().get();
        scene.setQuality(quality(settings));
        scene.setResolution(settings.quality() == GraphicsQuality.AUTO ? autoStep.resolution() : 1);
        scene.setComfort(settings.comfort());
        ui.input().setControls(Side.both(context.controls()::of));
        ui.setSize(settings.uiScale() / 100f);
        audio.advance(seconds, settings.master(), settings.music(), settings.effects());
        ui.frame(width, height, seconds, this::draw);
        scene.profile().lap(FrameProfiler.Part.INTERFACE);
    }

    /** Sets what the quality {@code auto} means. */
    void setAutoStep(AutoQuality.Step step) {
        autoStep = step;
    }

    /** A clip is drawn a little in each frame, so frames are slower then, and more of them finish it sooner. */
    boolean isSavingAClip() {
        return clips.isSavingAClip();
    }

    /** Logs these, and shows them over whatever screen is open, below any notice that is still there. */
    void warn(List<String> warnings) {
        for (String warning : warnings) {
            Logger.info("{}", warning);
            showNotice(noticeSecondsLeft > 0 ? notice + "\n" + warning : warning, 4 * SECONDS_OF_NEWS);
        }
    }

    @Override
    public void close() {
        context.screens().closeAll();
        clips.close();
        ui.close();
        scene.close();
    }

    private GraphicsQuality quality(Settings settings) {
        return settings.quality() == GraphicsQuality.AUTO ? autoStep.quality() : settings.quality();
    }

    private void draw(Ui frame) {
        if (frame.input().take(Action.FULLSCREEN)) {
            context.settings().change(old -> old.with(Setting.FULLSCREEN, !old.fullscreen()));
        }
        profiling ^= frame.input().take(Action.STATISTICS);
        clips.takeInput(frame);
        if (context.screens().first() instanceof MainMenu menu) {
            frame.input().takeDroppedPath().ifPresent(menu::openDropped);
        }
        context.screens().frame(frame, context.settings().get().cameraMotion());
        clips.draw(frame);
        if (profiling) {
            ProfilerPanel.draw(frame, scene.profile());
        }
        drawNotices();
    }

    /** Draws the notices that can appear over any screen. */
    private void drawNotices() {
        int now = ui.input().padCount();
        if (now != pads) {
            showNotice(
                    now == 0
                            ? "No gamepad is connected"
                            : now == 1 ? "One gamepad, for both pilots" : "A gamepad for each pilot",
                    SECONDS_OF_NEWS);
            pads = now;
        }
        List<String> troubles = new ArrayList<>(context.pilots().takeTrouble());
        context.settings().takeTrouble().ifPresent(troubles::add);
        context.progress().takeTrouble().ifPresent(troubles::add);
        if (!troubles.isEmpty()) {
            showNotice(String.join("\n", troubles), 4 * SECONDS_OF_NEWS);
        }
        noticeSecondsLeft -= ui.seconds();
        if (noticeSecondsLeft > 0) {
            float width = Math.min(540, ui.canvas().width(notice, ui.type().body()) + 2);
            Layout.column(0)
                    .padding(14)
                    .background(PanelFrames.solid(ui, Palette.STAR))
                    .add(Text.body(ui, notice).centred().wrapped().withWidth(width))
                    .drawIn(Hud.area(ui), Anchor.BOTTOM_RIGHT);
        }
    }

    private void showNotice(String text, float seconds) {
        notice = text;
        noticeSecondsLeft = seconds;
    }
}
