package darkstar.client.cli;

import darkstar.core.bot.Player;
import darkstar.core.bot.PlayerKind;
import darkstar.core.content.BadInputException;
import darkstar.core.content.Content;
import darkstar.core.duel.DuelMode;
import darkstar.core.match.Setup;
import darkstar.core.save.Recording;
import darkstar.core.save.SaveHeader;
import darkstar.core.save.Session;
import darkstar.render3d.display.NoGraphicsException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "play", description = "Starts a match at its first hand-over card.")
final class PlayCommand implements Callable<Integer> {
    private static final String SEAT = "One of: ${COMPLETION-CANDIDATES}. Default: ${DEFAULT-VALUE}.";

    @Mixin
    private final MatchOptions match = new MatchOptions();

    @Mixin
    private final ShipOptions ships = new ShipOptions();

    @Mixin
    private final ArenaOption arena = new ArenaOption();

    @Mixin
    private final WeaponOption weapon = new WeaponOption();

    @Option(names = "--p1", paramLabel = "P", description = SEAT)
    private PlayerKind first = PlayerKind.HUMAN;

    @Option(names = "--p2", paramLabel = "P", description = SEAT)
    private PlayerKind second = PlayerKind.HUMAN;

    @Option(
            names = "--save",
            paramLabel = "FILE",
            description = "Where to save it. Default: a new file in the saves folder.")
    private @Nullable Path save;

    @Override
    public Integer call() throws BadInputException, NoGraphicsException {
        // Read first, so that bad input is refused before any window opens.
        ArenaOption.Choice chosen =
                weapon.applyTo(arena.applyTo(match.rulesBeforeAWindow(), MatchOptions.contentBeforeAWindow()));
        Path file = save;
        if (file != null) {
            Session.requireFree(file);
        }
        return WindowLauncher.overTheMenu(context -> {
            Content content = context.content();
            Setup setup = DuelMode.seeded(
                            chosen.rules(),
                            match.seed(),
                            content.arsenal()
                                    .inArenas(chosen.arsenal().arenas())
                                    .armedWith(chosen.arsenal().weapons()))
                    .flying(ships.of(content));
            Recording opening = Recording.opening(SaveHeader.now(setup, Player.unnamed(first, second)));
            return file == null ? context.newMatch(opening) : context.play(Session.start(opening, file));
        });
    }
}
