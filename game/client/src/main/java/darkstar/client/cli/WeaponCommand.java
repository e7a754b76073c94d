package darkstar.client.cli;

import darkstar.client.app.UserFolders;
import darkstar.client.packs.PackCheckLevel;
import darkstar.core.content.BadInputException;
import darkstar.core.content.Manifest;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;

@Command(name = "weapon", description = "Lists weapons.", subcommands = WeaponCommand.Listing.class)
final class WeaponCommand {

    @Command(name = "list", description = "Lists the weapons of the game and of your packs.")
    static final class Listing extends ReportingCommand {
        private record Entry(String id, String name, String about) {}

        @Override
        public Integer call() throws BadInputException {
            List<Entry> weapons = UserFolders.find().content(PackCheckLevel.PLAY).all(Manifest::weapons).stream()
                    .map(weapon -> new Entry(weapon.id(), weapon.name(), weapon.about()))
                    .toList();
            weapons.forEach(weapon -> tell(String.format("%-9s %s: %s", weapon.id(), weapon.name(), weapon.about())));
            report(Map.of("weapons", weapons));
            return ExitCode.DONE;
        }
    }
}
