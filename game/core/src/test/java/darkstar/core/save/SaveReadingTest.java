package darkstar.core.save;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.node.ObjectNode;
import darkstar.core.content.BadInputException;
import darkstar.core.content.Json;
import darkstar.core.rules.RuleDeclaration;
import darkstar.core.rules.RuleValues;
import darkstar.danmaku.math.Dice;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class SaveReadingTest {
    /** The save of a finished match of five turns. */
    private final String text = Saves.shortMatchText();

    private Verification.Mismatch mismatch(String save) throws Exception {
        return Verification.on(Saves.read(save)).mismatch();
    }

    @Test
    void aCutAnywhereInTheLastTwoTurnsOpensWithEveryCompleteTurn() throws Exception {
        List<RecordedTurn> all = Saves.read(text).recording().finished();
        List<Integer> keyframeEnds = Pattern.compile("(?m)^\\{\"keyframe\".*$")
                .matcher(text)
                .results()
                .map(MatchResult::end)
                .toList();
        assertThat(all).hasSize(5);
        for (int cut = keyframeEnds.get(3); cut <= text.length(); cut++) {
            // The usual run takes a sample of the cuts, and every cut next to a keyframe's end.
            int length = cut;
            if (!Saves.THOROUGH
                    && cut % 53 != 0
                    && keyframeEnds.stream().noneMatch(end -> Math.abs(end - length) <= 2)) {
                continue;
            }
            LoadedSave save = Saves.read(text.substring(0, cut));
            assertThat(save.recording().finished())
                    .isEqualTo(all.subList(
                            0,
                            (int) keyframeEnds.stream()
                                            .filter(end -> end <= length)
                                            .count()
                                    - 1));
            assertThat(save.damage()).isEmpty();
            assertThat(save.torn()).isEqualTo(text.charAt(cut - 1) != '\n' && text.charAt(cut) != '\n');
        }
    }

    @Test
    void aSaveAsAnEditorLeavesItReadsLikeACleanOne() throws Exception {
        LoadedSave save =
                Saves.read("\uFEFF\r\n" + text.replace("\n", " \r\n\r\n").strip());
        assertThat(save.recording()).isEqualTo(Saves.read(text).recording());
        assertThat(save.notices()).isEmpty();
    }

    @Test
    void anAlteredCommandFailsAtItsTurnAndNamesTheField() throws Exception {
        assertThat(mismatch(text)).isNull();
        Verification.Mismatch found =
                mismatch(Saves.edit(text, 1, "\"fire\"", line -> line.replaceFirst("\"pitch\":[^,]*", "\"pitch\":3")));
        assertThat(found.turn()).isEqualTo(1);
        assertThat(found.difference().field()).isNotEqualTo("commands_hash");
        String idleAim = "\n{\"do\":\"aim\",\"aim\":{\"yaw\":0,\"pitch\":0,\"power\":50}}";
        found = mismatch(Saves.edit(text, 2, "\"fire\"", line -> idleAim + "\n" + line));
        assertThat(found.turn()).isEqualTo(2);
        assertThat(found.difference().field()).isEqualTo("commands_hash");
    }

    @Test
    void anAlteredKeyframeOrSeedIsNamedToo() throws Exception {
        assertThat(mismatch(Saves.edit(
                        text, 3, "keyframe", line -> line.replace("\"quiet_turns\":0", "\"quiet_turns\":7"))))
                .isEqualTo(new Verification.Mismatch(3, new StateDifference("star.quiet_turns", "7", "0")));
        assertThat(mismatch(text.replaceFirst("\"seed\":1", "\"seed\":2")).turn())
                .isEqualTo(1);
    }

    @Test
    void damageCostsOnlyTheTurnsThatItTouches() throws Exception {
        LoadedSave save = Saves.read(Saves.edit(text, 2, "begin", line -> "{\"do\":\"beg\0\0"));
        assertThat(save.recording().finished()).extracting(RecordedTurn::number).containsExactly(1, 3, 4, 5);
        assertThat(save.notices()).singleElement().asString().contains("not valid JSON", "turn 2");
        assertThat(Verification.on(save).mismatch().turn()).isEqualTo(2);
        save = Saves.read(Saves.edit(text, 2, "keyframe", line -> line.replaceFirst("\"hull\":\\d+", "\"hull\":-1")));
        assertThat(save.recording().finished()).extracting(RecordedTurn::number).containsExactly(1, 4, 5);
        assertThat(save.recording().outcome()).isPresent();
    }

    @Test
    void neitherAWrongTurnNumberNorAnOverlongLineCostsTheTurnsAfterIt() throws Exception {
        LoadedSave save =
                Saves.read(Saves.edit(text, 2, "keyframe", line -> line.replace("\"turn\":3", "\"turn\":55")));
        assertThat(save.recording().finished()).extracting(RecordedTurn::number).containsExactly(1, 4, 5);
        assertThat(save.notices()).singleElement().asString().endsWith("spoils turns 2 to 3.");

        String zeros = "\0".repeat(5_000_000);
        assertThat(Saves.read(Saves.edit(text, 2, "begin", line -> zeros))
                        .recording()
                        .finished())
                .hasSize(4);
        assertThat(Saves.read(text + zeros).torn()).isTrue();
    }

    @Test
    void anAlteredLastKeyframeIsPointedOut() throws Exception {
        LoadedSave save =
                Saves.read(Saves.edit(text, 5, "keyframe", line -> line.replaceFirst("\"hull\":\\d+", "\"hull\":999")));
        assertThat(save.notices()).singleElement().asString().contains("does not match its hash");
    }

    @Test
    void rulesAndFieldsThatASaveLacksTakeTheOldBehaviour() throws Exception {
        RuleValues played =
                RuleValues.of(Saves.read(text).recording().header().setup().rules());
        ObjectNode header =
                (ObjectNode) Json.MAPPER.readTree(text.lines().findFirst().orElseThrow());
        RuleDeclaration.ALL.stream()
                .filter(key -> key.formerly() == played.get(key))
                .forEach(key -> header.withObject("/rules/" + key.table()).remove(key.key()));
        String older = header
                + text.substring(text.indexOf('\n'))
                        .replace("\"carriers\":[],", "")
                        .replace("\"grazes\":0,", "");
        assertThat(older).doesNotContain("p1_hull");
        assertThat(Saves.read(older).recording()).isEqualTo(Saves.read(text).recording());
    }

    @Test
    void afterTheSimulationChangesEachTurnPlaysFromItsOwnKeyframeAndTheResultStands() throws Exception {
        // Recorded shells flew under other gravity than the header now says, as if the physics had changed.
        Recording recording = Saves.read(text.replace("\"simulation\":1", "\"simulation\":0")
                        .replace("\"gravity\":200000", "\"gravity\":150000"))
                .recording();
        assertThat(recording.turns())
                .hasSize(5)
                .anyMatch(
                        turn -> TurnSummary.of(recording.header().setup(), turn).differs());
        assertThat(recording.outcome()).isEqualTo(Saves.read(text).recording().outcome());
        assertThat(mismatch(text.replace("\"simulation\":1", "\"simulation\":0")))
                .isNull();
    }

    @Test
    void whatIsNoSaveIsRefusedInWords() {
        assertThatThrownBy(() -> Saves.read(text.replaceFirst("\"format\":1", "\"format\":7")))
                .hasMessageContainingAll("format 7", "format " + SaveHeader.FORMAT, "update");
        assertThatThrownBy(() -> Saves.read("")).hasMessage("test:1: the file is empty; choose another save");
        assertThatThrownBy(() -> Saves.read("name = 1")).hasMessageStartingWith("test:1: not a Darkstar save");
        assertThatThrownBy(() -> Saves.read("[".repeat(100_000))).hasMessageContaining("nested over 100 deep");
        assertThatThrownBy(() -> Saves.read("x".repeat(5_000_000))).hasMessageContaining("over 4 MB long");
        assertThatThrownBy(() -> Saves.read(text.replaceFirst("\"shots\":3", "\"shots\":0")))
                .hasMessageContaining("turn.shots is 0");
        assertThat(text).doesNotContain("darkstar.", "java.");
    }

    @Test
    void anyMutatedSaveIsRefusedOrCanBePlayed() throws Exception {
        List<String> values =
                List.of("null", "-1", "0", "2147483647", "1e39", "[]", "{}", "\"x\"", "\"NaN\"", "true", "[null]");
        List<MatchResult> places = Pattern.compile("(?<=:)(\"[^\"]*\"|[-0-9.E]+|\\[[^\\[\\]]*]|\\{[^{}]*})")
                .matcher(text)
                .results()
                .toList();
        int inHeader = (int) places.stream()
                .filter(place -> place.end() < text.indexOf('\n'))
                .count();
        Dice dice = new Dice(15, "test", 0);
        int mutations = Saves.THOROUGH ? 400 : 60;
        int opened = 0;
        for (int i = 0; i < mutations; i++) {
            // Only a fault in the header is refused, so some changes are sure to fall there.
            var place = places.get(dice.below(i % 10 == 0 ? inHeader : places.size()));
            try {
                LoadedSave save = Saves.read(text.substring(0, place.start())
                        + values.get(dice.below(values.size()))
                        + text.substring(place.end()));
                Verification verdict = Verification.on(save);
                assertThat(verdict.turns() == 5 || verdict.mismatch() != null)
                        .as("a lost turn is reported")
                        .isTrue();
                opened++;
            } catch (BadInputException refusal) {
                assertThat(refusal.getMessage())
                        .startsWith("test:1: ")
                        .hasLineCount(1)
                        .doesNotContain("darkstar.", "java.");
            }
        }
        assertThat(opened).isBetween(mutations / 2, mutations - 1);
    }

    @Test
    void minusZeroKeepsItsSignAsANumberAndItsSpellingAsText() throws Exception {
        String line = "{\"é\":\"-0,\",\"a\":-0,\"b\": [-0, 1e-0,-0.5,0,-0]}";
        assertThat(NegativeZeros.asFloats(line.getBytes(StandardCharsets.UTF_8)))
                .asString(StandardCharsets.UTF_8)
                .isEqualTo("{\"é\":\"-0,\",\"a\":-0.0,\"b\": [-0.0, 1e-0,-0.5,0,-0.0]}");
    }
}
