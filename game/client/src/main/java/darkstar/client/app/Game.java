package darkstar.client.app;

import darkstar.client.input.Input;
import darkstar.client.play.Venue;
import darkstar.client.settings.Settings;
import darkstar.client.sound.Soundtrack;
import darkstar.core.content.BadInputException;
import darkstar.core.content.Content;
import darkstar.render3d.display.Driver;
import darkstar.render3d.display.NoGraphicsException;
import darkstar.render3d.display.Window;
import org.tinylog.Logger;

/** Opens the window and runs screens in it until none is left. */
public final class Game {
    private static final int WIDTH = 1280;
    private static final int HEIGHT = 720;

    private final Window window;
    private final Cabinet cabinet;
    private final Soundtrack sound;
    private final FrameMeter meter = new FrameMeter();

    private boolean fullscreen;
    private boolean vsync = true;

    private Game(Window window, Cabinet cabinet, Soundtrack sound) {
        this.window = window;
        this.cabinet = cabinet;
        this.sound = sound;
        Driver driver = Driver.current();
        Logger.info("Java {}; OpenGL {}; {}", Runtime.version(), driver.version(), driver.renderer());
    }

    /** Puts the first screens on the venue's navigator. It runs once there is a window, so no save is made without one. */
    @FunctionalInterface
    public interface Opening {
        void open(Venue venue) throws BadInputException;
    }

    public static void run(Content content, Opening opening) throws NoGraphicsException, BadInputException {
        try (Window window = Window.open("Darkstar", WIDTH, HEIGHT, true)) {
            Input input = new Input(window::keyLabel);
            window.sendInputTo(input);
            try (Soundtrack sound = Soundtrack.throughTheSpeakers();
                    Cabinet cabinet = new Cabinet(content, Folders.find(), input, sound)) {
                opening.open(cabinet.venue());
                new Game(window, cabinet, sound).loop();
            }
        }
    }

    private void loop() {
        long last = System.nanoTime();
boolean first = true;
        while (!cabinet.venue().navigator().isEmpty() && !window.isCloseRequested()) {
            applySettings();
            if (window.isMinimised()) {
                sound.advance(0, 0, 0, 0);
                window.idleWhileMinimised();
                last = System.nanoTime();
            }
            window.poll();
            long now = System.nanoTime();
            float seconds = (now - last) * 1e-9f;
            last = now;
            meter.add(seconds);
            cabinet.frame(window.width(), window.height(), seconds);
            window.present();
if (first) {
    first = false;
    Logger.info("First frame shown");
}
        }
    }

    private void applySettings() {
        Settings settings = cabinet.venue().settings().get();
        if (settings.fullscreen() != fullscreen || settings.vsync() != vsync) {
            fullscreen = settings.fullscreen();
            vsync = settings.vsync();
            window.setFullscreen(fullscreen);
            window.setVsync(vsync);
        }
    }
}
