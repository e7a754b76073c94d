package darkstar.client.cli;

import darkstar.client.app.UserFolders;
import darkstar.client.packs.PackCheckLevel;
import darkstar.core.arena.ArenaCheck;
import darkstar.core.content.ArenaPlan;
import darkstar.core.content.ArenaReader;
import darkstar.core.content.BadInputException;
import darkstar.core.content.TextSanitiser;
import darkstar.core.rules.RulesReader;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "check",
        description =
                "Lists an arena file's faults, deals layouts from it, and exits with 2 if it is faulty or they can't be solved.")
final class ArenaCheckCommand extends ReportingCommand {
    @Parameters(paramLabel = "FILE", description = "A TOML file.")
    private Path file = Path.of("");

    @Option(names = "--rules", paramLabel = "R", description = MatchOptions.RULES)
    private String rules = ArenaCommand.USUAL_RULES;

    private record Answer(boolean ok, int layouts, int solvable, List<String> warnings) {}

    @Override
    public Integer call() throws BadInputException {
        ArenaPlan plan = ArenaReader.read(file);
        ArenaCheck check =
                ArenaCheck.of(plan, new RulesReader(UserFolders.find().content(PackCheckLevel.PLAY)).read(rules));
        String label = TextSanitiser.oneLine(file.toString());
        check.refuseIfUnsolvable(label);
        List<String> warnings = check.warnings(label);
        warnings.forEach(warning -> complain("Warning: " + warning));
        tell(label + ": a sound arena, called \"" + plan.name() + "\"; " + check.solvable() + " of "
                + ArenaCheck.LAYOUTS + " layouts have two routes for each pilot");
        report(new Answer(true, ArenaCheck.LAYOUTS, check.solvable(), warnings));
        return ExitCode.DONE;
    }
}
