package darkstar.client.trial;

import darkstar.core.content.BadInputException;
import darkstar.core.content.Content;
import darkstar.core.content.Trial;
import darkstar.core.content.TrialReader;
import darkstar.core.content.TrialStep;
import darkstar.core.trial.SolutionWriter;
import darkstar.core.trial.TrialCheck;
import darkstar.core.trial.TrialScore;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.tinylog.Logger;

/** A trial's file while its author works on it. A fault leaves the last good version in play. */
final class EditedFileHost implements TrialHost {
    private static final int MOST_FAULTS = 3;

    private final Path file;
    private final Content content;
    private Trial trial;
    private List<Long> stamp;
    private String fault = "";
    private List<TrialStep> recorded = List.of();

    EditedFileHost(Path file, Content content) throws BadInputException {
        this.file = file;
        this.content = content;
        stamp = stampOf(file);
        trial = TrialReader.read(file, content);
    }

    @Override
    public Trial trial() {
        return trial;
    }

    @Override
    public String caption() {
        return "READ AGAIN WHEN YOU SAVE IT";
    }

    @Override
    public String fault() {
        List<String> faults = BadInputException.faultsIn(fault);
        int more = faults.size() - MOST_FAULTS;
        return faults.stream().limit(MOST_FAULTS).collect(Collectors.joining("\n"))
                + (more > 0 ? "\nAnd " + more + " more." : "");
    }

    @Override
    public String status() {
        return !recorded.isEmpty() && recorded.equals(trial.solution()) ? "Your solution is in the file." : "";
    }

    @Override
    public boolean reload() {
        List<Long> now = stampOf(file);
        if (now.equals(stamp)) {
            return false;
        }
        stamp = now;
        try {
            trial = TrialReader.read(file, content);
            fault = "";
            return true;
        } catch (BadInputException e) {
            fault = String.valueOf(e.getMessage());
            return false;
        }
    }

    @Override
    public Verdict finish(Attempt attempt) {
        if (attempt.score().stars() < TrialScore.MOST_STARS) {
            return new Verdict("A solution needs all three stars.", "", () -> {});
        }
        List<TrialStep> steps = attempt.steps();
        String note = TrialCheck.of(trial.solvedBy(steps), content).forgiving()
                ? "It holds with the aim off by half a degree."
                : "It fails with the aim off by half a degree.";
        return new Verdict(note, "Record it", () -> record(steps));
    }

    private void record(List<TrialStep> steps) {
        try {
            SolutionWriter.write(file, steps, content);
            recorded = steps;
            Logger.info("Solution recorded");
        } catch (BadInputException e) {
            fault = String.valueOf(e.getMessage());
        }
    }

    private static List<Long> stampOf(Path file) {
        return List.of(file.toFile().lastModified(), file.toFile().length());
    }
}
