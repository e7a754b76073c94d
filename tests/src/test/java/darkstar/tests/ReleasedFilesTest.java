package darkstar.tests;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import darkstar.core.content.Content;
import darkstar.core.content.FolderFiles;
import darkstar.core.content.Json;
import darkstar.core.content.Manifest;
import darkstar.core.content.Trial;
import darkstar.core.content.TrialReader;
import darkstar.core.match.Match;
import darkstar.core.pack.StoredPack;
import darkstar.core.rules.RulesJson;
import darkstar.core.rules.RulesReader;
import darkstar.core.save.HashedKeyframe;
import darkstar.core.save.LoadedSave;
import darkstar.core.save.RecordedTurn;
import darkstar.core.save.Verification;
import darkstar.core.trial.TrialScore;
import darkstar.core.trial.TrialSetup;
import darkstar.core.trial.TrialSolution;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Recorded matches verify for ever. If one fails here, the change is at fault: switch the new behaviour on from the setup,
 * as {@code docs/programmers/compatibility.md} describes. Never record the match again, and never change a literal in
 * this class.
 */
class ReleasedFilesTest {
    private static final Path TESTS = TestEnvironment.ROOT.resolve("tests");
    private static final String NUMBER = "-?\\d[\\d.E-]*";

    static List<Path> recordedMatches() {
        return FolderFiles.list(TESTS.resolve("recorded"), file -> true);
    }

    @ParameterizedTest
    @MethodSource("recordedMatches")
    void aRecordedMatchVerifiesWithItsOwnHashesAndNothingUnchecked(Path file) throws Exception {
        LoadedSave save = LoadedSave.read(file);
        List<RecordedTurn> turns = save.recording().finished();
        assertThat(save.notices()).isEmpty();
        assertThat(save.recording().outcome()).isPresent();
        assertThat(turns).allMatch(turn -> turn.start().simulation() == Match.SIMULATION);
        assertThat(Verification.on(save))
                .isEqualTo(new Verification(
                        turns.size(), turns.get(turns.size() - 1).end().hash(), null));
    }

    @Test
    void aSaveWhoseWholeFloatsHaveLostTheirPointIsTheSameMatch(@TempDir Path folder) throws Exception {
        Path original = TESTS.resolve("recorded/stage.jsonl");
        // As jq 1.6 writes them.
        String rewritten = Files.readString(original).replaceAll("\\.0(?=[,\\]}])", "");
        assertThat(rewritten).containsPattern("-0[,\\]}]");
        LoadedSave save = LoadedSave.read(Files.writeString(folder.resolve("stage.jsonl"), rewritten));
        assertThat(save.notices()).isEmpty();
        assertThat(save.recording()).isEqualTo(LoadedSave.read(original).recording());
    }

    @ParameterizedTest
    @MethodSource("recordedMatches")
    void aRecordedKeyframeIsWrittenAgainWithNoNewField(Path file) throws Exception {
        for (String line : Files.readAllLines(file)) {
            if (line.startsWith("{\"keyframe\"")) {
                String again = Json.write(Json.MAPPER.readValue(line, HashedKeyframe.class));
                // Numbers are dropped, since JDK 19 changed the digits that some floats print as.
                assertThat(again.replaceAll(NUMBER, "")).isEqualTo(line.replaceAll(NUMBER, ""));
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "arcade, 1fa42f4bb515e7c2",
        "blitz, 4b1e82cb3fcb1a39",
        "classic, 33c59289bdf9a1d5",
        "duel, ba2f4372a64b9970",
        "mayhem, 2a74df1c19170995",
        "quick, b369ae44147cc163",
        "stage, 21dbe27b5c8bc8a7",
        "stage-with-bosses, e0dfd3cc62cfe2a9",
        "standard, 6c4e6236391ba3ce",
        "storm, d65b28e61c9879f0",
        "with-a-pack, d3f859435fc91797",
        "with-weapons, 73abd68cd4e0139b"
    })
    void aReleasedMatchEndsInTheStateThatItDid(String name, String hash) throws Exception {
        Verification verdict = Verification.on(LoadedSave.read(TESTS.resolve("recorded/" + name + ".jsonl")));
        assertThat(verdict.hash()).isEqualTo(hash);
    }

    /** An attempt has no save. What is kept of it is the solution in the trial's file. */
    @Test
    void aRecordedSolutionEndsInTheStateThatItDid() throws Exception {
        Manifest pack = Manifest.of(StoredPack.open(TESTS.resolve("samples/pack-with-weapons.zip")));
        Content content = Content.builtIn().with(pack);
        assertThat(hashOnceSolved(TrialReader.read(TESTS.resolve("samples/trial.toml"), content), content))
                .isEqualTo("83240eb7a6a716aa");
        assertThat(hashOnceSolved(pack.faces().get(0).trials().get(0).read(content), content))
                .isEqualTo("5b9628bae0157ea9");
    }

    private static String hashOnceSolved(Trial trial, Content content) {
        Match attempt = new Match(TrialSetup.of(trial, content));
        TrialSolution.play(trial.solution(), attempt, attempt::submit);
        assertThat(TrialScore.of(trial, attempt).stars()).isEqualTo(TrialScore.MOST_STARS);
        return attempt.keyframe().hash();
    }

    @ParameterizedTest
    @CsvSource({
        "recorded/arcade.jsonl, 4cf341ac722e3969fe6bfd996c9506f365e9d960d22a7c058c8a4954a9b71bfc",
        "recorded/blitz.jsonl, cc4066f77368d7e968e7aefa7381e4e773be2640a808728bb20321c2649a0c1b",
        "recorded/classic.jsonl, a30b669c972a83003e9c3e1df422443b31f8c07e8c09e797100c2c820a24bcfd",
        "recorded/duel.jsonl, e33f58191833e7326bf7c28ed46328a0ca6f141f3e6430d754fe168af0c4b600",
        "recorded/mayhem.jsonl, 816be5fbc70fa9f622269cb89942918e8980ee46e56aafb5b104af35f6ddfcd7",
        "recorded/quick.jsonl, 25ddc9e2a747c8f78e6f51c19aa0e0f788357ca49f1d7b034318ea62a50d4a85",
        "recorded/stage-with-bosses.jsonl, b8b475551c34aec837947d2e3d030c8aa1bc35fa7a2d7bdb106b286d05672474",
        "recorded/stage.jsonl, 02f88970d8f4b361f555a1e809d46463e333f7a75a0be76a7aa10a700de1364c",
        "recorded/standard.jsonl, 446f1484053dfc58a57e74e1cada7f44bce3db9f217484fbaefb919088fe0d04",
        "recorded/storm.jsonl, 53ee69ee6bb1b4e1b86a92fb953783368164f6d135c27c8ac29f2ee2069f81be",
        "recorded/with-a-pack.jsonl, e13abcc0465102e6e4935132ff5084a929a5bc4ad186f49f7ba16f6c245622e0",
        "recorded/with-weapons.jsonl, 4446a677be04b6cfec56d16f326395343cfe69b2b69e68e4bdb1afcea2490f4a",
        "samples/api.txt, 5c3fd9fec0b50a7eee51c4d9bae58c53e7326fbb8ba0507e7d9a4a389e2e7a3c",
        "samples/arena.toml, d567e7c36afb6457e0d86505d0fe0fed18452c463b2557e9aec1c2461c038ebc",
        "samples/gamecontrollerdb.txt, 497cbb4c3d0951c5981a83bb4138e3d07432507145f91147d355737f3a0bf602",
        "samples/pack-with-weapons.zip, 37e6a81c1a04860952c96024b4f3042c2f0b496104669b3c631bacdc4f9d8a31",
        "samples/pack.zip, 320971fb4a2e10465b846cf062c2cc41b5d323c88d7ab6d93dedbe839c60e2fd",
        "samples/pattern-that-follows.lua, a60479b2e10bfe0cb32730b54f643ae75307528405f19389cf835dd8ee5ca694",
        "samples/pattern.lua, 92d064eb9919c6c6bac08238d86b1d2301c09330a00a833183932f5a29e476c6",
        "samples/pattern.png, 2f23395bcf8683034d515c96439af53631b65bc0a70704f0ee443e83402137e3",
        "samples/pattern.txt, 41713fe7320c32593169b88ca7f6fc565610f3bb0709babd47483c26efaa727d",
        "samples/pattern.xml, 5155d441127df2ce0c91fc56b34d9c8ea4a21dc1c3860f9c955953a6e82981ee",
        "samples/pilots.json, 027839d53fd925ba639b21a2f31f3a457ddff9cda97b045c3e1f510ee258a1be",
        "samples/presets.json, 536401d2ecf1952712e436c4e28a93fd9c3c768a390ce61010fd7499633c9ec5",
        "samples/progress-with-practice.json, ef76c073d9e5e6e10dcd69079c6190bd396cb4eabe5e4516fd80bde83b33bce8",
        "samples/progress.json, d6428c8c350c52bb8b90f0134d27636f48db2952fcc4dbeab7a70c8b8a02514f",
        "samples/records.json, 34e2e6d8b79a4ab4634ff712df3c475bdf34ad8939a6911bce90f432f3156e91",
        "samples/rules-with-weapons.toml, 81e66078794b3e3db8e7654d210a75cdf25209a6bd1e654cd0a3be9ab14e3199",
        "samples/rules.toml, 1ba0f1d3943b7b67578a0108f848822d1649288c7f5993870f3b7d0d34d8421c",
        "samples/settings-with-story.json, 84c7e4ff8520206c495dd772867b1256c3442d2b559900817577ab6f275634a6",
        "samples/settings.json, 1e2478cb6bbbad0d2c52a3e196e3301f374a5fd4945ed7e74eb06be2019f8855",
        "samples/setup.json, f23a01659a31c2f00eea9f24ab7ceca0ab11cd477166f4fcc6430abcbf77bd48",
        "samples/stage-with-bosses.lua, 51d10b7cbb1d239301de68ac132fe940de516fdcbcb4c0da366815d116af2a9d",
        "samples/stage.lua, de81e71d3d8fbc8090b6fa6cfc5b7089369c3140de55a786a179390d3f693d55",
        "samples/trial.toml, 1f8f6531e17953fff3450b518714cd9941331d8927835b4b0fc9700c944bdde2",
        "samples/trials.json, e1e65fd5a66ddffd8dbf0e118593c76bc70d4fbdc4ee8bfe1a5a830fc5bd3760",
        "samples/window.json, 305ad5cad150a75d2487cdd80f6a0a6db58817b37f280b76c562cc477a73ce93"
    })
    void aReleasedFileIsUnchanged(String name, String sha256) throws Exception {
        // Latin-1 keeps every byte. Git may have checked a text file out with CRLF.
        String bytes = Files.readString(TESTS.resolve(name), StandardCharsets.ISO_8859_1);
        String canonical = name.matches(".*[.](zip|png)") ? bytes : bytes.replace("\r\n", "\n");
        byte[] digest = MessageDigest.getInstance("SHA-256").digest(canonical.getBytes(StandardCharsets.ISO_8859_1));
        assertThat(HexFormat.of().formatHex(digest))
                .as("SHA-256 of %s, which must be restored from git", name)
                .isEqualTo(sha256);
    }

    @ParameterizedTest
    @ValueSource(strings = {"classic", "quick", "duel", "storm", "arcade"})
    void aReleasedPresetKeepsItsRules(String preset) throws Exception {
        JsonNode released = Json.MAPPER
                .readTree(TESTS.resolve("samples/presets.json").toFile())
                .get(preset);
        JsonNode now = RulesJson.write(new RulesReader(Content.builtIn()).read(preset));
        assertThat(released).isNotEmpty();
        for (var table : released.properties()) {
            for (var rule : table.getValue().properties()) {
                assertThat(now.path(table.getKey()).path(rule.getKey()).asDouble(Double.NaN))
                        .as("%s.%s of %s", table.getKey(), rule.getKey(), preset)
                        .isEqualTo(rule.getValue().asDouble());
            }
        }
    }
}
