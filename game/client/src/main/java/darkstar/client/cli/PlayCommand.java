package darkstar.client.cli;

import darkstar.client.app.Game;
import darkstar.client.menu.MainMenu;
import darkstar.client.menu.Seeds;
import darkstar.client.play.MatchScreen;
import darkstar.client.play.Session;
import darkstar.core.bot.Player;
import darkstar.core.bot.Seat;
import darkstar.core.content.BadInputException;
import darkstar.core.content.Content;
import darkstar.core.match.Setup;
import darkstar.render3d.display.NoGraphicsException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "play", description = "Starts a match at its first hand-over card.")
final class PlayCommand implements Callable<Integer> {
    private static final String SEAT = "One of: ${COMPLETION-CANDIDATES}. Default: ${DEFAULT-VALUE}.";

    @Mixin
    private final MatchOptions match = new MatchOptions();

    @Option(names = "--p1", paramLabel = "P", description = SEAT)
    private Seat first = Seat.HUMAN;

    @Option(names = "--p2", paramLabel = "P", description = SEAT)
    private Seat second = Seat.HUMAN;

    @Override
    public Integer call() throws BadInputException, NoGraphicsException {
        Content content = Content.builtIn();
        Setup setup = Setup.seeded(match.rules(content), match.seed(), content.barrages());
        Game.run(content, stage -> {
            stage.navigator().open(new MainMenu(stage, setup.rules(), Seeds.fresh()));
            stage.navigator().open(new MatchScreen(stage, new Session(setup, Player.unnamed(first, second))));
        });
        return Exit.DONE;
    }
}
