package darkstar.client.cli;

import darkstar.client.app.Game;
import darkstar.client.menu.MainMenu;
import darkstar.client.menu.Seeds;
import darkstar.client.play.Venue;
import darkstar.client.ui.Screen;
import darkstar.core.content.BadInputException;
import darkstar.core.rules.RulesReader;
import darkstar.render3d.display.NoGraphicsException;

/** Runs the game with one screen already open, so that leaving it leads to the main menu. */
final class Windowed {
    @FunctionalInterface
    interface FirstScreen {
        Screen on(Venue venue) throws BadInputException;
    }

    private Windowed() {}

    static int overTheMenu(FirstScreen screen) throws BadInputException, NoGraphicsException {
        Game.run(
                venue -> venue.navigator()
                        .open(new MainMenu(venue, new RulesReader(venue.content()).classic(), Seeds.fresh())),
                venue -> venue.navigator().open(screen.on(venue)));
        return Exit.DONE;
    }
}
