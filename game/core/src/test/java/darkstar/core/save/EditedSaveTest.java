package darkstar.core.save;

import static org.assertj.core.api.Assertions.assertThat;

import darkstar.core.content.Json;
import darkstar.core.match.Command;
import darkstar.core.save.UnverifiedPart.Part;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An edited save is a mismatch, or else the part that could not be checked is named. */
class EditedSaveTest {
    /** The lines of a finished match of five turns. */
    private static final List<String> ORIGINAL = Saves.shortMatchText().lines().toList();

    private static final int FINAL_KEYFRAME = 6;

    private final List<String> lines = new ArrayList<>(ORIGINAL);

    @TempDir
    Path folder;

    @Test
    void theUneditedSaveLeavesNothingUnchecked() throws Exception {
        assertThat(verify())
                .isEqualTo(
                        new Verification(5, save().recording().current().start().hash(), null));
        assertThat(resumeNotices()).isEmpty();
    }

    @Test
    void aSecondEndingIsAMismatchAndTheTrueResultStands() throws Exception {
        Recording original = save().recording();
        String forged = withTheOtherWinner(lines.get(keyframe(FINAL_KEYFRAME)));
        for (String ending : List.of(
                fromSimulationZero(forged),
                rehashed(forged),
                rehashed(forged.replace("\"turn\":6,", "\"turn\":7,")),
                "{\"do\":\"begin\"}")) {
            for (String lineBreak : List.of("\n", "")) {
                LoadedSave save = Saves.read(text() + ending + lineBreak);
                assertThat(Verification.on(save).mismatch().turn()).isEqualTo(5);
                assertThat(save.recording()).isEqualTo(original);
                assertThat(save.notices()).singleElement().asString().contains("already over", "ignored");
            }
        }
    }

    @Test
    void aRestartWithMoreScrapIsAMismatchWhateverItsHash() throws Exception {
        String richer = withMoreScrap(lines.get(keyframe(3)));
        for (String restart : List.of(richer, rehashed(richer), fromSimulationZero(richer))) {
            lines.add(keyframe(3) + 1, restart);
            assertMismatch(3, "pilots[0].scrap");
            assertThat(verify().unchecked()).containsExactly(new UnverifiedPart(Part.GAP, 3, 3));
            lines.remove(restart);
        }
    }

    @Test
    void resumingAfterAForgedRestartGoesOnFromTheTrueState() throws Exception {
        keepUpTo(keyframe(3));
        RecordedTurn original = save().recording().current();
        lines.add(rehashed(withMoreScrap(lines.get(keyframe(3)))));
        try (Session resumed = Session.resume(written())) {
            assertThat(resumed.match().keyframe()).isEqualTo(original.start());
            assertThat(resumed.notices()).singleElement().asString().contains("another pilots[0].scrap");
        }
    }

    @Test
    void anExactCopyOfAKeyframeIsATrueRestart() throws Exception {
        lines.add(keyframe(3) + 1, lines.get(keyframe(3)));

        assertThat(verify().mismatch()).isNull();
    }

    @Test
    void aTrueRestartVerifiesButItsHashIsCheckedAndItsVoidedCommandsAreNamed() throws Exception {
        int at = keyframe(3);
        String restart = Json.write(HashedKeyframe.of(parse(lines.get(at)).keyframe(), List.of()));
        lines.addAll(at + 1, List.of("{\"do\":\"begin\"}", restart));
        assertOnlyUnchecked(new UnverifiedPart(Part.VOIDED_COMMANDS, 3, 3));
        lines.set(at + 2, restart.replace("\"hash\":\"", "\"hash\":\"0"));
        assertMismatch(3, "hash");
    }

    @Test
    void theFirstKeyframesHashesAreChecked() throws Exception {
        for (String field : List.of("hash", "commands_hash")) {
            lines.set(1, ORIGINAL.get(1).replace("\"" + field + "\":\"", "\"" + field + "\":\"0"));
            assertMismatch(1, field);
        }
    }

    @Test
    void anotherSimulationDoesNotExcuseAnEditedOpening() throws Exception {
        keepUpTo(keyframe(1));
        lines.set(1, fromSimulationZero(withMoreScrap(lines.get(1))));
        assertMismatch(1, "pilots[0].scrap");
        assertThat(resumeNotices()).singleElement().asString().contains("does not play as saved");
    }

    @Test
    void aMissingOpeningIsAMismatchAndAGap() throws Exception {
        lines.subList(1, keyframe(3)).clear();
        assertMismatch(1, "line 2");
        assertThat(verify().unchecked())
                .containsExactly(new UnverifiedPart(Part.OPENING, 1, 1), new UnverifiedPart(Part.GAP, 1, 2));
        keepUpTo(0);
        assertOnlyUnchecked(new UnverifiedPart(Part.OPENING, 1, 1));
    }

    @Test
    void aSimulationChangedOnOneKeyframeDoesNotHideAnAddedCommand() throws Exception {
        int end = keyframe(3);
        lines.set(end, fromSimulationZero(lines.get(end)));
        lines.add(keyframe(2) + 2, idleAim());
        assertMismatch(2, "simulation");
        assertThat(save().notices()).first().asString().contains("another simulation");
    }

    @Test
    void aSimulationChangedOnEveryKeyframeLeavesTheHashesUnchecked() throws Exception {
        lines.add(keyframe(2) + 2, idleAim());
        lines.replaceAll(EditedSaveTest::fromSimulationZero);
        assertOnlyUnchecked(new UnverifiedPart(Part.HASHES, 1, 5));
    }

    @Test
    void aRehashedEndingIsAMismatchAndResumingSaysSo() throws Exception {
        int end = keyframe(FINAL_KEYFRAME);
        lines.set(end, rehashed(withTheOtherWinner(lines.get(end))));
        assertMismatch(5, "outcome.winner");
        assertThat(resumeNotices()).singleElement().asString().contains("Turn 5 does not play as saved");
    }

    @Test
    void anEditedKeyframeInMidMatchIsDamageThatTheListOfSavesCanShow() throws Exception {
        lines.set(keyframe(3), withMoreScrap(lines.get(keyframe(3))));
        assertThat(save().damage()).extracting(DamagedLine::line).containsExactly(keyframe(3) + 1);
    }

    @Test
    void aKeyThatComesTwiceIsDamage() throws Exception {
        int at = keyframe(3);
        lines.set(at, lines.get(at).replaceFirst("\"scrap\":", "\"scrap\":5000,\"scrap\":"));
        assertMismatch(2, "line " + (at + 1));
    }

    @Test
    void anUnfinishedTurnsCommandsMustBeLegalAndAreOtherwiseUnchecked() throws Exception {
        keepUpTo(keyframe(3) + 1);
        lines.add("{\"bookmark\":{\"tick\":0,\"timer_used\":2}}");
        assertOnlyUnchecked(new UnverifiedPart(Part.COMMANDS, 3, 3), new UnverifiedPart(Part.BOOKMARK, 3, 3));
        lines.add("{\"do\":\"begin\"}");
        assertMismatch(3, "commands[1]");
    }

    @Test
    void aTornLineAndASeriesScoreAreUnchecked() throws Exception {
        keepUpTo(keyframe(3));
        lines.set(0, lines.get(0).replace("\"p1_wins\":0", "\"p1_wins\":1"));
        Verification verdict = Verification.on(Saves.read(text() + "{\"do\":\"be"));
        assertThat(verdict.mismatch()).isNull();
        assertThat(verdict.unchecked()).extracting(UnverifiedPart::part).containsExactly(Part.SERIES, Part.TORN_LINE);
    }

    @Test
    void takingOverAnotherSimulationsSaveStillVerifies() throws Exception {
        lines.replaceAll(EditedSaveTest::fromSimulationZero);
        Recording older = save().recording();
        Session branch = Session.start(older.takenOverAt(older.turns().get(2)), folder.resolve("branch.jsonl"));
        Saves.finish(branch);
        Verification verdict = Verification.on(LoadedSave.read(branch.path()));
        assertThat(verdict.mismatch()).isNull();
        assertThat(verdict.unchecked()).containsExactly(new UnverifiedPart(Part.HASHES, 1, 2));
    }

    private void assertMismatch(int turn, String field) throws Exception {
        Verification.Mismatch found = verify().mismatch();
        assertThat(found).isNotNull();
        assertThat(found.turn()).isEqualTo(turn);
        assertThat(found.difference().field()).isEqualTo(field);
    }

    private void assertOnlyUnchecked(UnverifiedPart... parts) throws Exception {
        Verification verdict = verify();
        assertThat(verdict.mismatch()).isNull();
        assertThat(verdict.unchecked()).containsExactly(parts);
    }

    /** The index of the line that starts this turn. */
    private int keyframe(int turn) {
        return IntStream.range(1, lines.size())
                .filter(i -> lines.get(i).contains("\"turn\":" + turn + ","))
                .findFirst()
                .orElseThrow();
    }

    private void keepUpTo(int index) {
        lines.subList(index + 1, lines.size()).clear();
    }

    private String text() {
        return String.join("\n", lines) + "\n";
    }

    private LoadedSave save() throws Exception {
        return Saves.read(text());
    }

    private Verification verify() throws Exception {
        return Verification.on(save());
    }

    private Path written() throws Exception {
        return Files.writeString(folder.resolve("edited.jsonl"), text());
    }

    private List<String> resumeNotices() throws Exception {
        try (Session resumed = Session.resume(written())) {
            return resumed.notices();
        }
    }

    /** A command for turn 2 that leaves no trace in the state. */
    private String idleAim() throws Exception {
        var start = parse(lines.get(keyframe(2))).keyframe();
        return Json.write(new Command.TakeAim(start.pilot(start.active()).aim()));
    }

    private static String withMoreScrap(String keyframe) {
        return keyframe.replaceFirst("\"scrap\":\\d+", "\"scrap\":5000");
    }

    /** A draw is given a winner. */
    private static String withTheOtherWinner(String keyframe) {
        String other = keyframe.contains("\"winner\":\"p1\"") ? "p2" : "p1";
        String edited =
                keyframe.replaceFirst("(\"outcome\":\\{)(\"winner\":\"p.\",)?", "$1\"winner\":\"" + other + "\",");
        assertThat(edited).isNotEqualTo(keyframe);
        return edited;
    }

    private static String fromSimulationZero(String line) {
        return line.replace("\"simulation\":1", "\"simulation\":0");
    }

    private static String rehashed(String keyframe) throws Exception {
        HashedKeyframe edited = parse(keyframe);
        return Json.write(
                new HashedKeyframe(edited.keyframe(), edited.keyframe().hash(), edited.commandsHash()));
    }

    private static HashedKeyframe parse(String keyframe) throws Exception {
        return Json.MAPPER.readValue(keyframe, HashedKeyframe.class);
    }
}
