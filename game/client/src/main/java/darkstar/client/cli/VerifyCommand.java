package darkstar.client.cli;

import com.fasterxml.jackson.annotation.JsonInclude;
import darkstar.client.ui.EnglishText;
import darkstar.core.content.BadInputException;
import darkstar.core.content.TextSanitiser;
import darkstar.core.match.Match;
import darkstar.core.save.LoadedSave;
import darkstar.core.save.StateDifference;
import darkstar.core.save.UnverifiedPart;
import darkstar.core.save.Verification;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tinylog.Logger;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "verify",
        description = "Plays a save's commands again and compares each turn's state. Exits with 1 on a mismatch.")
final class VerifyCommand extends ReportingCommand {
    @Parameters(paramLabel = "FILE", description = "A save.")
    private Path file = Path.of("");

    private record Answer(
            boolean ok,
            int turns,
            String hash,
            @JsonInclude @Nullable Integer firstMismatch,
            @Nullable StateDifference difference,
            boolean finished,
            List<UnverifiedPart> unchecked) {}

    @Override
    public Integer call() throws BadInputException {
        LoadedSave save = LoadedSave.read(file);
        save.notices().forEach(notice -> Logger.warn("{}: {}", save.label(), notice));
        Verification verdict = Verification.on(save);
        Verification.Mismatch mismatch = verdict.mismatch();
        boolean finished = save.recording().outcome().isPresent();
        if (mismatch == null) {
            tell(save.label() + ": " + EnglishText.count(verdict.turns(), "complete turn")
                    + (finished ? "" : " of an unfinished match")
                    + (verdict.unchecked().isEmpty() ? ", all as recorded" : ", no mismatch in what could be checked")
                    + "; hash " + verdict.hash());
        } else {
            tellMismatch(save, mismatch);
        }
        verdict.unchecked().forEach(part -> tell("Not checked in " + part.describe() + "."));
        report(new Answer(
                mismatch == null,
                verdict.turns(),
                verdict.hash(),
                mismatch == null ? null : mismatch.turn(),
                mismatch == null ? null : mismatch.difference(),
                finished,
                verdict.unchecked()));
        return mismatch == null ? ExitCode.DONE : ExitCode.MISMATCH;
    }

    private void tellMismatch(LoadedSave save, Verification.Mismatch mismatch) {
        tell(TextSanitiser.oneLine(
                save.label() + ": turn " + mismatch.turn() + " differs at " + mismatch.difference()));
        save.recording().turns().stream()
                .filter(turn -> turn.number() == mismatch.turn())
                .map(turn -> turn.start().simulation())
                .filter(simulation -> simulation != Match.SIMULATION)
                .forEach(simulation -> tell("It was recorded by simulation " + simulation + ", and this is "
                        + Match.SIMULATION + ". It can still be watched and resumed."));
    }
}
