package darkstar.client.cli;

import darkstar.core.content.BadInputException;
import picocli.CommandLine.Command;

@Command(
        name = "pattern",
        description = "Checks and draws bullet patterns.",
        subcommands = {PatternCheckCommand.class, PatternDrawCommand.class})
final class PatternCommand {
    static void requireBetween(String option, double value, int least, int most) throws BadInputException {
        if (!(value >= least && value <= most)) {
            throw new BadInputException(option + " is out of range; use " + least + " to " + most);
        }
    }
}
