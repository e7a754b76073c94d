package darkstar.client.app;

import darkstar.client.input.Bindings;
import darkstar.client.input.Input;
import darkstar.client.keep.Kept;
import darkstar.client.keep.Progress;
import darkstar.client.play.Venue;
import darkstar.client.scene.Scene;
import darkstar.client.ui.Navigator;
import darkstar.client.ui.Ui;
import darkstar.core.content.BadInputException;
import darkstar.core.content.Content;
import darkstar.render3d.display.Driver;
import darkstar.render3d.display.NoGraphicsException;
import darkstar.render3d.display.Window;
import darkstar.render3d.scene.Target;
import org.jspecify.annotations.Nullable;
import org.tinylog.Logger;

/** Opens the window and runs screens in it until none is left. */
public final class Game {
    private static final int WIDTH = 1280;
    private static final int HEIGHT = 720;

    private final Window window;
    private final Ui ui;
    private final Navigator navigator;
    private final boolean smoothEdges;
    private final FrameMeter meter = new FrameMeter();
    private @Nullable Target target;

    private Game(Window window, Ui ui, Navigator navigator) {
        this.window = window;
        this.ui = ui;
        this.navigator = navigator;
        Driver driver = Driver.current();
        Logger.info("Java {}; OpenGL {}; {}", Runtime.version(), driver.version(), driver.renderer());
        smoothEdges = !driver.isSoftware();
    }

    /** Puts the first screens on the venue's navigator. It runs once there is a window, so no save is made without one. */
    @FunctionalInterface
    public interface Opening {
        void open(Venue venue) throws BadInputException;
    }

    public static void run(Content content, Opening opening) throws NoGraphicsException, BadInputException {
        try (Window window = Window.open("Darkstar", WIDTH, HEIGHT, true)) {
            Input input = new Input(new Bindings(window::keyLabel));
            window.sendInputTo(input);
            try (Scene scene = new Scene(content);
                    Ui ui = new Ui(input)) {
                Navigator navigator = new Navigator();
                Folders folders = Folders.find();
                opening.open(new Venue(
                        content,
                        scene,
                        navigator,
                        folders.saves(),
                        folders.rules(),
                        folders.patterns(),
                        new Kept<>(folders.progress(), Progress.class, Progress.NONE)));
                new Game(window, ui, navigator).loop();
            }
        }
    }

    private void loop() {
        try {
            long last = System.nanoTime();
            while (!navigator.isEmpty() && !window.isCloseRequested()) {
                window.poll();
                long now = System.nanoTime();
                float seconds = (now - last) * 1e-9f;
                last = now;
                meter.add(seconds);
                draw(seconds);
                window.present();
            }
        } finally {
            navigator.closeAll();
            if (target != null) {
                target.close();
            }
        }
    }

    private void draw(float seconds) {
        if (!smoothEdges) {
            Target.bindWindow();
            ui.frame(window.width(), window.height(), seconds, navigator::frame);
            return;
        }
        if (target == null || target.width() != window.width() || target.height() != window.height()) {
            if (target != null) {
                target.close();
            }
            target = new Target(window.width(), window.height(), 4);
        }
        Target smooth = target;
        smooth.bind();
        ui.frame(smooth.width(), smooth.height(), seconds, navigator::frame);
        smooth.showInWindow();
    }
}
