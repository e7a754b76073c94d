package darkstar.client.app;

import darkstar.client.input.Clipboard;
import darkstar.client.input.Input;
import darkstar.client.packs.InstalledPacks;
import darkstar.client.packs.PackCheckLevel;
import darkstar.client.play.ScreenContext;
import darkstar.client.scene.materials.GraphicsQuality;
import darkstar.client.settings.Settings;
import darkstar.client.sound.GameAudio;
import darkstar.client.storage.JsonFile;
import darkstar.client.ui.Screen;
import darkstar.core.content.BadInputException;
import darkstar.core.content.Content;
import darkstar.render3d.display.Driver;
import darkstar.render3d.display.NativeHeap;
import darkstar.render3d.display.NoGraphicsException;
import darkstar.render3d.display.Window;
import darkstar.render3d.scene.Bitmap;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.tinylog.Logger;

/** Opens the window and runs screens in it until none is left. */
public final class GameLoop {
    private static final int WIDTH = 1280;
    private static final int HEIGHT = 720;
    private static final int LEAST_WIDTH = WIDTH * 3 / 4;
    private static final int LEAST_HEIGHT = HEIGHT * 3 / 4;
    private static final long NANOSECONDS_BETWEEN_CHECKS = 2_000_000_000;

    /** Opens the first screens. It runs once there is a window, so no save is made without one. */
    @FunctionalInterface
    public interface ScreenOpener {
        void open(ScreenContext context) throws BadInputException;
    }

    private final Window window;
    private final Input input;
    private final WindowMemory windowMemory;
    private final UserFolders folders = UserFolders.find();
    private final FrameRateLogger frameRateLogger = new FrameRateLogger();
    private final Set<String> loggedErrors = new HashSet<>();
    private final GamepadMappings gamepadMappings = new GamepadMappings(folders.gamepadMappings());
    private final FullScreenSync fullScreen;
    private final AutoQuality autoQuality = new AutoQuality(Driver.current().isSoftware());
    private final FramePacer pacer = new FramePacer(System.nanoTime());
    private int displayRate = 60;
    private boolean vsync = true;

    private GameLoop(Window window) {
        this.window = window;
        input = new Input(window::keyLabel);
        window.sendInputTo(input);
        input.text().useClipboard(new Clipboard(window::clipboard, window::setClipboard));
        window.setSmallestSize(LEAST_WIDTH, LEAST_HEIGHT);
        windowMemory = new WindowMemory(window, folders);
        windowMemory.restore(LEAST_WIDTH, LEAST_HEIGHT);
        fullScreen = new FullScreenSync(window::isFullscreen, window::setFullscreen);
        gamepadMappings.load(window::addGamepadMappings);
        Driver driver = Driver.current();
        Logger.info("Java {}; OpenGL {}; {}", Runtime.version(), driver.version(), driver.renderer());
    }

    /** {@code menu} opens again whenever the game starts over, and {@code first} goes on top of it once. */
    public static void run(ScreenOpener menu, ScreenOpener first) throws NoGraphicsException, BadInputException {
        try {
            openAndPlay(menu, first);
        } catch (NoGraphicsException | BadInputException e) {
            Logger.info("Darkstar could not start: {}", e.getMessage());
            FailureMessageBox.show("Darkstar could not start.\n" + e.getMessage());
            throw e;
        } catch (CrashException e) {
            throw e;
        } catch (RuntimeException | LinkageError | VirtualMachineError e) {
            throw CrashNotice.withoutAWindow(e, UserFolders.find());
        }
    }

    private static void openAndPlay(ScreenOpener menu, ScreenOpener first)
            throws NoGraphicsException, BadInputException {
        CompletableFuture<Content> builtIn = StartupPreloader.whileTheWindowOpens();
        try (Window window = Window.open("Darkstar", WIDTH, HEIGHT, true)) {
            StartupPreloader.onceItIsOpen(builtIn);
            GameLoop game = new GameLoop(window);
            Bitmap.decode(Content.trusting(builtIn.join().asset("icon.png")::bytes))
                    .ifPresent(icon -> window.setIcon(icon.width(), icon.height(), icon.bytes()));
            ScreenOpener opener = first;
            while (game.play(builtIn.join(), menu, opener)) {
                opener = context -> {};
            }
        }
    }

    /** Returns whether to start over. However it ends, the screens are closed, and with them any save. */
    private boolean play(Content builtIn, ScreenOpener menu, ScreenOpener first) throws BadInputException {
        JsonFile<Settings> settings = folders.settingsFile();
        InstalledPacks packs = InstalledPacks.load(
                        folders.packs(), builtIn, settings.get().packsOff(), PackCheckLevel.EVERYTHING)
                .warningOfSkipped();
        long began = System.currentTimeMillis();
        try (GameAudio audio = GameAudio.throughTheSpeakers(packs.content());
                GameClient client = new GameClient(packs, settings, folders, input, audio)) {
            client.context().scene().bakeOverSeveralFrames();
            menu.open(client.context());
            first.open(client.context());
            loop(client, audio);
            windowMemory.remember();
            return client.context().screens().isStartingOver();
        } catch (RuntimeException | LinkageError | VirtualMachineError | AssertionError e) {
            throw CrashNotice.after(e, folders, began, window, input);
        }
    }

    private void loop(GameClient client, GameAudio audio) {
        long last = System.nanoTime();
        long nextCheck = last;
        for (long frame = 0; !client.context().screens().isEmpty() && !window.isCloseRequested(); frame++) {
            apply(client.context().settings());
            if (window.isMinimised()) {
                audio.advance(0, 0, 0, 0);
                window.idleWhileMinimised();
                last = System.nanoTime();
            }
            window.poll();
            long now = System.nanoTime();
            float seconds = (now - last) * 1e-9f;
            last = now;
            frameRateLogger.add(seconds);
            client.frame(window.width(), window.height(), seconds);
            window.present();
            if (frame == 0) {
                Logger.info("First frame shown");
                NativeHeap.returnLargeBlocksAtOnce();
                audio.start();
            }
            audio.checkDevice();
            if (now - nextCheck >= 0) {
                nextCheck = now + NANOSECONDS_BETWEEN_CHECKS;
                checkTheMachine(client);
            }
            adaptQuality(client, seconds);
            waitForTheNextFrame(client);
        }
    }

    private void checkTheMachine(GameClient client) {
        window.takeErrors().stream().filter(loggedErrors::add).forEach(error -> Logger.info("{}", error));
        client.warn(gamepadMappings.takeNotices(window.unmappedGamepads()));
        windowMemory.remember();
        displayRate = window.refreshRate();
        NativeHeap.trim();
    }

    private void adaptQuality(GameClient client, float seconds) {
        boolean telling = client.context().settings().get().quality() == GraphicsQuality.AUTO
                && window.hasFocus()
                && !client.isSavingAClip();
        if (telling && autoQuality.add(seconds, window.width() * window.height())) {
            AutoQuality.Step step = autoQuality.step();
            Logger.info(
                    "Frames: auto quality is now {}, at {}% of the resolution",
                    step.quality(), Math.round(100 * step.resolution()));
        }
        client.setAutoStep(autoQuality.step());
    }

    private void waitForTheNextFrame(GameClient client) {
        boolean watched = client.context()
                .screens()
                .top()
                .filter(Screen::isWatchedFromElsewhere)
                .isPresent();
        int rate = window.hasFocus() || client.isSavingAClip()
                ? FramePacer.focusedRate(displayRate, vsync)
                : watched ? FramePacer.WATCHED_RATE : FramePacer.UNFOCUSED_RATE;
        try {
            // Unlike parking, sleeping is exact to a millisecond on Windows.
            Thread.sleep(TimeUnit.NANOSECONDS.toMillis(pacer.waitAfterFrame(System.nanoTime(), rate)));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void apply(JsonFile<Settings> settings) {
        if (fullScreen.update(settings) || settings.get().vsync() != vsync) {
            vsync = settings.get().vsync();
            window.setVsync(vsync);
        }
    }
}
