package darkstar.core.trial;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import darkstar.core.content.BadInputException;
import darkstar.core.content.Content;
import darkstar.core.content.Manifest;
import darkstar.core.content.Trial;
import darkstar.core.content.TrialReader;
import darkstar.core.content.TrialStep;
import darkstar.core.match.Event;
import darkstar.core.match.Match;
import darkstar.core.match.Setup;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrialsTest {
    private static final Content CONTENT = Content.builtIn();
    private static final String PLAIN = "name = \"Été\"\nfuel = 50\n\n[[target]]\nat = [40, -100]\nradius = 8\n";
    private static final TrialStep HIT = TrialStep.of(TrialStep.Verb.FIRE, 90f, 0f, 120f);
    private static final TrialStep MISS = TrialStep.of(TrialStep.Verb.FIRE, 180f, 0f, 120f);

    @TempDir
    Path folder;

    @Test
    void everySolutionEarnsThreeStarsEvenWithItsAimOffByHalfADegree() throws BadInputException {
        assertEquals(
                List.of(6, 6, 6, 6, 6, 6),
                CONTENT.all(Manifest::faces).stream()
                        .map(face -> face.trials().size())
                        .toList());
        for (Trial trial : builtIn()) {
            TrialCheck check = TrialCheck.of(trial, CONTENT);
            assertTrue(check.isOk() && check.forgiving(), trial.id() + " " + check);
        }
    }

    @Test
    void noSolutionsAimSolvesMoreThanThreeTrialsAndNoStartingAimSolvesItsOwn() throws BadInputException {
        List<Trial> trials = builtIn();
        List<Setup> setups =
                trials.stream().map(trial -> TrialSetup.of(trial, CONTENT)).toList();
        for (Trial source : trials) {
            List<Float> aim = source.solution().stream()
                    .filter(step -> step.verb() == TrialStep.Verb.FIRE)
                    .findFirst()
                    .orElseThrow()
                    .numbers();
            List<TrialStep> shot = List.of(new TrialStep(TrialStep.Verb.FIRE, aim, ""));
            List<String> solved = IntStream.range(0, trials.size())
                    .filter(i -> TrialSolution.score(trials.get(i).solvedBy(shot), setups.get(i))
                            .isSolved())
                    .mapToObj(i -> trials.get(i).id())
                    .toList();
            assertTrue(solved.size() <= 3, aim + " solves " + solved);
            assertFalse(
                    score(
                                    source,
                                    TrialStep.of(
                                            TrialStep.Verb.FIRE,
                                            source.aim().x(),
                                            source.aim().y(),
                                            source.aim().z()))
                            .isSolved(),
                    source.id());
        }
    }

    @Test
    void aTrialThatIsSolvedByABounceOrAJumpFallsToNoPlainLevelShot() throws BadInputException {
        int degreesApart = Boolean.getBoolean("darkstar.thorough") ? 1 : 3;
        List<Trial> deflected = builtIn().stream()
                .filter(trial -> trial.barrages().isEmpty())
                .filter(trial -> deflectionsToSolve(trial.solution(), trial).orElseThrow() > 0)
                .toList();
        assertTrue(deflected.size() >= 12, deflected.size() + " trials need a bounce or a jump");
        for (Trial trial : deflected) {
            for (float right = -180; right < 180; right += degreesApart) {
                for (float power = 45; power <= 120; power += 25) {
                    TrialStep shot = TrialStep.of(TrialStep.Verb.FIRE, right, 0f, power);
                    assertTrue(deflectionsToSolve(List.of(shot), trial).orElse(1) > 0, trial.id() + ": " + shot);
                }
            }
        }
    }

    @Test
    void aStarIsLostForGoingOverEitherPar() throws IOException, BadInputException {
        Trial trial = TrialReader.read(save(PLAIN), CONTENT);
        TrialStep nudge = TrialStep.of(TrialStep.Verb.FLY, 0f, 0f, 1f, 1f);

        assertEquals(3, score(trial, HIT).stars());
        assertEquals(2, score(trial, MISS, HIT).stars());
        assertEquals(2, score(trial, nudge, HIT).stars());
        assertEquals(1, score(trial, nudge, MISS, HIT).stars());
        assertEquals(0, score(trial, MISS, MISS, MISS, HIT).stars());
    }

    @Test
    void recordingReplacesTheOldSolutionAndKeepsEveryOtherByte() throws IOException, BadInputException {
        String written = "\uFEFF# Mine\r\n" + PLAIN.replace("\n", "\r\n");
        Path file = save(written);

        SolutionWriter.write(file, List.of(MISS), CONTENT);
        SolutionWriter.write(file, List.of(HIT), CONTENT);

        assertEquals(written + "\r\n[solution]\r\nsteps = [\r\n  \"" + HIT + "\",\r\n]\r\n", Files.readString(file));
        assertTrue(TrialCheck.of(TrialReader.read(file, CONTENT), CONTENT).isOk());
    }

    @Test
    void recordingKeepsACommentThatFollowsTheOldSolution() throws IOException, BadInputException {
        String more = "# A second one\n[[rock]]\nat = [0, 90]\n";
        Path file = save(PLAIN + "[solution]\nsteps = [\"press\"]\n" + more);

        SolutionWriter.write(file, List.of(HIT), CONTENT);

        assertEquals(PLAIN + more + "\n[solution]\nsteps = [\n  \"" + HIT + "\",\n]\n", Files.readString(file));
    }

    @Test
    void aSolutionThatWouldSpoilTheFileIsNotWritten() throws IOException {
        String written = "solution = { steps = [] }\n" + PLAIN;
        Path file = save(written);

        assertThrows(BadInputException.class, () -> SolutionWriter.write(file, List.of(MISS), CONTENT));
        assertEquals(written, Files.readString(file));
    }

    @Test
    void everyFaultIsListedWithItsLine() throws IOException {
        Path file = save(
                "name = \"A\"\npar = 99\nweapons = [\"nuke\"]\n[[target]]\nat = [0, 5]\n[solution]\nsteps = [\"fire left\"]\n");

        List<String> lines = assertThrows(BadInputException.class, () -> TrialReader.read(file, CONTENT))
                .getMessage()
                .lines()
                .toList();

        Map.of(2, "par", 3, "nuke", 5, "in the star", 7, "fire left")
                .forEach((line, word) -> assertTrue(
                        lines.stream()
                                .anyMatch(text -> text.contains(word) && text.matches(".*(:|line )" + line + "\\b.*")),
                        word + " in " + lines));
    }

    @Test
    void anEmptyPlaceIsRefusedRatherThanGuessed() throws IOException {
        Path file = save("name = \"A\"\n[[target]]\nat = []\n");

        String message = assertThrows(BadInputException.class, () -> TrialReader.read(file, CONTENT))
                .getMessage();

        assertTrue(message.contains(":3:1: at must be [RIGHT, AHEAD]"), message);
    }

    @Test
    void aDamagedFileIsRefusedOrPlaysButNeverCrashes() throws IOException, BadInputException {
        Random random = new Random(15);
        List<Manifest.TrialFile> files = files();
        List<String> values = List.of(
                "0", "-1", "1e30", "nan", "\"\"", "[]", "[0, 0]", "[170, 0]", "[nan, 1]", "true", "20", "\"wormhole\"");
        int played = 0;
        for (int round = 0; round < 200; round++) {
            List<String> lines = new ArrayList<>(
                    new String(files.get(random.nextInt(30)).file().bytes(), StandardCharsets.UTF_8)
                            .lines()
                            .toList());
            int at = random.nextInt(lines.size());
            lines.set(
                    at,
                    lines.get(at).contains("=")
                            ? lines.get(at).replaceFirst("=.*", "= " + values.get(random.nextInt(values.size())))
                            : "");
            try {
                TrialCheck.of(TrialReader.read(save(String.join("\n", lines)), CONTENT), CONTENT);
                played++;
            } catch (BadInputException refusal) {
                assertTrue(refusal.getMessage().contains("my trial.toml"), refusal.getMessage());
            }
        }
        assertTrue(played > 20 && played < 180, played + " played");
    }

    private static TrialScore score(Trial trial, TrialStep... steps) {
        return TrialSolution.score(trial.solvedBy(List.of(steps)), TrialSetup.of(trial, CONTENT));
    }

    /** How often a shell bounces, or anything goes through a wormhole. It is empty if the steps do not solve the trial. */
    private static OptionalInt deflectionsToSolve(List<TrialStep> steps, Trial trial) {
        Match attempt = new Match(TrialSetup.of(trial, CONTENT));
        List<Event> events = new ArrayList<>();
        attempt.listen(events::add);
        TrialSolution.play(steps, attempt, attempt::submit);
        long deflections = events.stream()
                .filter(event -> event instanceof Event.Deflected)
                .count();
        return TrialScore.of(trial, attempt).isSolved() ? OptionalInt.of((int) deflections) : OptionalInt.empty();
    }

    private Path save(String text) throws IOException {
        return Files.writeString(folder.resolve("my trial.toml"), text);
    }

    private static List<Manifest.TrialFile> files() {
        return CONTENT.all(Manifest::faces).stream()
                .flatMap(face -> face.trials().stream())
                .toList();
    }

    private static List<Trial> builtIn() throws BadInputException {
        List<Trial> trials = new ArrayList<>();
        for (Manifest.TrialFile file : files()) {
            trials.add(file.read(CONTENT));
        }
        return trials;
    }
}
