package darkstar.client.cli;

import darkstar.client.app.GameLoop;
import darkstar.client.menu.MainMenu;
import darkstar.client.play.ScreenContext;
import darkstar.client.ui.Screen;
import darkstar.core.content.BadInputException;
import darkstar.render3d.display.NoGraphicsException;
import java.util.function.Consumer;

/** Runs the game with one screen already open, so that leaving it leads to the main menu. */
final class WindowLauncher {
    @FunctionalInterface
    interface FirstScreen {
        Screen on(ScreenContext context) throws BadInputException;
    }

    private WindowLauncher() {}

    static int overTheMenu(FirstScreen screen) throws BadInputException, NoGraphicsException {
        GameLoop.run(
                context -> context.screens().open(new MainMenu(context)),
                context -> context.screens().open(screen.on(context)));
        return ExitCode.DONE;
    }

    static int fromTheMenu(Consumer<MainMenu> choice) throws BadInputException, NoGraphicsException {
        GameLoop.run(
                context -> context.screens().open(new MainMenu(context)),
                context -> choice.accept((MainMenu) context.screens().first()));
        return ExitCode.DONE;
    }
}
