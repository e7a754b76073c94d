package darkstar.client.cli;

import darkstar.client.app.UserFolders;
import darkstar.client.packs.PackCheckLevel;
import darkstar.core.content.BadInputException;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;

@Command(
        name = "arena",
        description = "Lists, checks, draws and tries arenas.",
        subcommands = {
            ArenaCommand.Listing.class,
            ArenaCheckCommand.class,
            ArenaDrawCommand.class,
            ArenaTryCommand.class
        })
final class ArenaCommand {
    /** The preset under which arenas are checked and drawn, unless {@code --rules} names another. */
    static final String USUAL_RULES = "standard";

    @Command(name = "list", description = "Lists the arenas of the game and of your packs.")
    static final class Listing extends ReportingCommand {
        private record Entry(String id, String name, String about) {}

        @Override
        public Integer call() throws BadInputException {
            List<Entry> arenas = UserFolders.find().content(PackCheckLevel.PLAY).arenas().stream()
                    .map(plan -> new Entry(plan.id(), plan.name(), plan.about()))
                    .toList();
            arenas.forEach(arena -> tell(String.format("%-13s %s: %s", arena.id(), arena.name(), arena.about())));
            report(Map.of("arenas", arenas));
            return ExitCode.DONE;
        }
    }
}
