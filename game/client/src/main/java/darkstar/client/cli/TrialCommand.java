package darkstar.client.cli;

import darkstar.client.trial.TrialScreen;
import darkstar.client.ui.EnglishText;
import darkstar.core.content.BadInputException;
import darkstar.core.content.Content;
import darkstar.core.content.Manifest;
import darkstar.core.content.TextSanitiser;
import darkstar.core.content.Trial;
import darkstar.core.content.TrialReader;
import darkstar.core.trial.TrialCheck;
import darkstar.core.trial.TrialScore;
import darkstar.render3d.display.NoGraphicsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "trial", description = "Opens the trials, one of them, or a trial's file of your own.")
final class TrialCommand extends ReportingCommand {
    @Parameters(
            paramLabel = "ID or FILE",
            arity = "0..1",
            description = "A trial's id, or a .toml file, which is read again whenever it is saved.")
    private @Nullable String chosen;

    @Option(names = "--check", description = "Play the recorded solution of that trial, or of all. Needs no display.")
    private boolean check;

    private record Answer(String id, boolean ok, int stars, int shots, int fuel, boolean forgiving) {}

    @Override
    public Integer call() throws BadInputException, NoGraphicsException {
        if (wantsJson() && !check) {
            throw new BadInputException("Only the check has an answer in JSON; add --check");
        }
        Content content = MatchOptions.contentBeforeAWindow();
        List<Manifest.TrialFile> files = content.all(Manifest::faces).stream()
                .flatMap(face -> face.trials().stream())
                .toList();
        String name = chosen;
        if (name == null || files.stream().anyMatch(file -> file.id().equals(name))) {
            List<Trial> trials = new ArrayList<>();
            for (Manifest.TrialFile file : files) {
                if (name == null ? check : file.id().equals(name)) {
                    trials.add(file.read(content));
                }
            }
            return check ? checkAll(trials, content) : WindowLauncher.fromTheMenu(menu -> menu.openTrials(name));
        }
        Path file = Path.of(name);
        if (!Files.exists(file) && !name.toLowerCase(Locale.ROOT).endsWith(".toml")) {
            throw new BadInputException("\"" + TextSanitiser.shorten(TextSanitiser.oneLine(name), 80)
                    + "\" is no trial and no file; darkstar trial --check lists the ids");
        }
        // Read first, so that a bad file is refused before any window opens.
        Trial trial = TrialReader.read(file, content);
        return check
                ? checkAll(List.of(trial), content)
                : WindowLauncher.overTheMenu(context -> TrialScreen.ofFile(context, file));
    }

    private int checkAll(List<Trial> trials, Content content) {
        boolean allOk = true;
        for (Trial trial : trials) {
            TrialCheck result = TrialCheck.of(trial, content);
            TrialScore score = result.score();
            allOk &= result.isOk();
            tell(trial.id() + ": " + describe(trial, result));
            if (!result.isOk()) {
                TrialCheck.refusedStep(trial, content).ifPresent(why -> tell("  " + why));
            }
            report(new Answer(
                    trial.id(), result.isOk(), score.stars(), score.shots(), score.fuel(), result.forgiving()));
        }
        return allOk ? ExitCode.DONE : ExitCode.MISMATCH;
    }

    private static String describe(Trial trial, TrialCheck result) {
        TrialScore score = result.score();
        if (trial.solution().isEmpty()) {
            return "it has no solution; open it without --check, earn three stars, and choose Record it";
        }
        String figures = EnglishText.count(score.stars(), "star") + ", with " + EnglishText.count(score.shots(), "shot")
                + " and " + score.fuel() + " fuel";
        if (!score.isSolved()) {
            return "its solution does not solve it; open it without --check, and record it again";
        } else if (!result.isOk()) {
            return figures + "; a solution needs 3, so record it again or raise the par";
        }
        return figures + (result.forgiving() ? "" : "; but it fails with the aim off by half a degree");
    }
}
