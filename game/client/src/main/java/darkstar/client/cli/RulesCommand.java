package darkstar.client.cli;

import darkstar.client.app.UserFolders;
import darkstar.client.packs.PackCheckLevel;
import darkstar.core.content.BadInputException;
import darkstar.core.content.Content;
import darkstar.core.content.TextSanitiser;
import darkstar.core.rules.RuleDeclaration;
import darkstar.core.rules.Rules;
import darkstar.core.rules.RulesJson;
import darkstar.core.rules.RulesReader;
import darkstar.core.rules.RulesText;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "rules",
        description = "Lists, shows and checks rules.",
        subcommands = {
            RulesCommand.Listing.class,
            RulesCommand.Show.class,
            RulesCommand.Check.class,
            RulesCommand.Reference.class
        })
final class RulesCommand {
    @Command(name = "list", description = "Lists the presets, then your own rules files.")
    static final class Listing extends ReportingCommand {
        @Override
        public Integer call() throws BadInputException {
            Content content = UserFolders.find().content(PackCheckLevel.PLAY);
            for (String preset : content.presets()) {
                tell(String.format(
                        "%-9s %s", preset, new RulesReader(content).read(preset).about()));
            }
            List<String> files = UserFolders.find().rules().files().stream()
                    .map(Path::toString)
                    .toList();
            files.forEach(file -> tell(TextSanitiser.oneLine(file)));
            report(new TreeMap<>(Map.of("presets", content.presets(), "files", files)));
            return ExitCode.DONE;
        }
    }

    @Command(name = "show", description = "Prints rules with every value resolved, as a rules file.")
    static final class Show extends ReportingCommand {
        @Parameters(paramLabel = "R", description = "A preset's name or a TOML file.")
        private String source = "";

        @Override
        public Integer call() throws BadInputException {
            Rules rules = new RulesReader(UserFolders.find().content(PackCheckLevel.PLAY)).read(source);
            tell(RulesText.wholeFile(rules).stripTrailing());
            report(RulesJson.write(rules));
            return ExitCode.DONE;
        }
    }

    @Command(name = "check", description = "Lists every problem in a rules file, and exits with 2 if there are any.")
    static final class Check extends ReportingCommand {
        @Parameters(paramLabel = "FILE", description = "A TOML file.")
        private String file = "";

        @Override
        public Integer call() throws BadInputException {
            Rules rules = new RulesReader(UserFolders.find().content(PackCheckLevel.PLAY)).read(file);
            tell(TextSanitiser.oneLine(file + ": sound rules, called \"" + rules.name() + "\""));
            report(Map.of("ok", true));
            return ExitCode.DONE;
        }
    }

    @Command(name = "reference", description = "Prints every rule's unit, range and meaning, in Markdown.")
    static final class Reference extends ReportingCommand {
        @Override
        public Integer call() throws BadInputException {
            tell(RulesText.reference(Content.builtIn()).stripTrailing());
            report(Map.of("rules", RuleDeclaration.ALL));
            return ExitCode.DONE;
        }
    }
}
