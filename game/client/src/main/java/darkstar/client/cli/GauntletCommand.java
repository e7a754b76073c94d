package darkstar.client.cli;

import darkstar.client.app.UserFolders;
import darkstar.client.menu.StageSetupScreen;
import darkstar.client.packs.PackCheckLevel;
import darkstar.client.packs.StageAssetCheck;
import darkstar.client.ui.EnglishText;
import darkstar.core.content.BadInputException;
import darkstar.core.content.Content;
import darkstar.core.stage.Stage;
import darkstar.core.stage.StageScript;
import darkstar.render3d.display.NoGraphicsException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "gauntlet", description = "Opens the Gauntlet, or a solo stage of your own.")
final class GauntletCommand extends ReportingCommand {
    @Parameters(paramLabel = "FILE", arity = "0..1", description = "A stage's Lua file. Default: the Gauntlet.")
    private @Nullable Path file;

    @Option(names = "--check", description = "Only compile it, with its default options. Needs no display.")
    private boolean check;

    private record Answer(String title, int waves, int phases, int volleys, int bosses, List<String> warnings) {}

    @Override
    public Integer call() throws BadInputException, NoGraphicsException {
        if (wantsJson() && !check) {
            throw new BadInputException("Only the check has an answer in JSON; add --check");
        }
        StageScript script = file == null ? StageScript.of(Content.builtIn()) : StageScript.read(file);
        // Compiled first, so that a bad file is refused before any window opens.
        Stage stage = script.compile(List.of());
        if (file != null) {
            StageAssetCheck.check(
                    script, UserFolders.find().library(PackCheckLevel.PLAY).content());
        }
        List<String> warnings = file == null ? List.of() : new PatternWarnings().of(script);
        warnings.forEach(warning -> complain("Warning: " + warning));
        if (!check) {
            return WindowLauncher.overTheMenu(context -> file == null
                    ? StageSetupScreen.ofEveryPack(context)
                    : new StageSetupScreen(context, List.of(script)));
        }
        int phases = (int) stage.acts().stream().filter(Stage.Act::isPhase).count();
        Answer answer = new Answer(
                stage.title(),
                stage.acts().size() - phases,
                phases,
                stage.volleys().size(),
                stage.acts().stream().mapToInt(act -> act.bosses().size()).sum(),
                warnings);
        tell(answer.title() + ": " + EnglishText.count(answer.waves(), "wave") + ", "
                + EnglishText.count(phases, "phase")
                + (answer.bosses() == 0 ? "" : ", " + answer.bosses() + (answer.bosses() == 1 ? " boss" : " bosses"))
                + " and " + EnglishText.count(answer.volleys(), "volley"));
        report(answer);
        return ExitCode.DONE;
    }
}
