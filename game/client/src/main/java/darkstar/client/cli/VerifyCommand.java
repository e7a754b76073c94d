package darkstar.client.cli;

import com.fasterxml.jackson.annotation.JsonInclude;
import darkstar.client.ui.EnglishText;
import darkstar.core.content.BadInputException;
import darkstar.core.content.PlainText;
import darkstar.core.match.Match;
import darkstar.core.save.Save;
import darkstar.core.save.StateDifference;
import darkstar.core.save.Verification;
import java.nio.file.Path;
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
            @Nullable StateDifference difference) {}

    @Override
    public Integer call() throws BadInputException {
        Save save = Save.read(file);
        save.notices().forEach(notice -> Logger.warn("{}: {}", save.label(), notice));
        Verification verdict = Verification.on(save);
        Verification.Mismatch mismatch = verdict.mismatch();
        if (mismatch == null) {
            tell(save.label() + ": " + EnglishText.count(verdict.turns(), "complete turn") + ", all as recorded; hash "
                    + verdict.hash());
            report(new Answer(true, verdict.turns(), verdict.hash(), null, null));
            return ExitCode.DONE;
        }
        StateDifference difference = mismatch.difference();
        tell(PlainText.oneLine(save.label() + ": turn " + mismatch.turn() + " differs at " + difference));
        int simulation = save.recording().turns().get(0).start().simulation();
        if (simulation != Match.SIMULATION) {
            tell("It was recorded by simulation " + simulation + ", and this is " + Match.SIMULATION
                    + ". It can still be watched and resumed.");
        }
        report(new Answer(false, verdict.turns(), verdict.hash(), mismatch.turn(), difference));
        return ExitCode.MISMATCH;
    }
}
