package darkstar.tests;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import darkstar.client.packs.PackCheckLevel;
import darkstar.client.settings.Settings;
import darkstar.client.storage.JsonFile;
import darkstar.client.storage.SoloProgress;
import darkstar.client.ui.EnglishText;
import darkstar.core.content.Content;
import darkstar.core.content.Json;
import darkstar.core.content.PlayerBarrageFolder;
import darkstar.core.match.Match;
import darkstar.core.match.Setup;
import darkstar.core.pack.StoredPack;
import darkstar.core.rules.Rules;
import darkstar.core.rules.RulesReader;
import darkstar.core.save.LoadedSave;
import darkstar.core.solo.SoloMode;
import darkstar.core.stage.StageScript;
import darkstar.core.state.Side;
import darkstar.danmaku.Figures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What players have stored still opens, whole. {@link ReleasedFilesTest} pins the files that are read here. */
class CompatibilityTest {
    private static final Path SAMPLES = TestEnvironment.ROOT.resolve("tests/samples");

    private final Content content = Content.builtIn();

    @TempDir
    Path home;

    @Test
    void aSaveHoldsItsPacksShipAndBarrage() throws Exception {
        Setup setup = LoadedSave.read(TestEnvironment.ROOT.resolve("tests/recorded/with-a-pack.jsonl"))
                .recording()
                .header()
                .setup();
        assertThat(new Match(setup).loadout(Side.P1).speed()).isEqualTo(20 * 1.25f);
        assertThat(new Match(setup).loadout(Side.P1).coreRadius()).isEqualTo(1.2f);
        assertThat(setup.barrage("everything/halo")).isPresent();
    }

    @Test
    void rulesKeepTheirValues() throws Exception {
        Rules rules =
                new RulesReader(content).read(SAMPLES.resolve("rules.toml").toString());
        assertThat(List.of(
                        rules.name(),
                        rules.turn().shots(),
                        rules.shell().damage(),
                        rules.star().pulseKills(),
                        rules.handicap().p2Hull()))
                .isEqualTo(List.of("Friday night", 2, 12, true, 1.5f));
    }

    @Test
    void settingsAndProgressLoseNothing() throws Exception {
        assertThat(rewritten("settings.json", Settings.class, Settings.USUAL)).isEmpty();
        assertThat(rewritten("progress.json", SoloProgress.class, SoloProgress.NONE))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"pattern.lua, 268", "pattern.xml, 45", "pattern.txt, 17"})
    void aPatternFiresWhatItDid(String file, long fired) throws Exception {
        assertThat(Figures.of(
                                PlayerBarrageFolder.read(SAMPLES.resolve(file)).pattern(),
                                600,
                                0.5f,
                                OptionalDouble.of(0.5))
                        .fired())
                .isEqualTo(fired);
    }

    @Test
    void aStageCompilesToWhatItDid() throws Exception {
        assertThat(StageScript.read(SAMPLES.resolve("stage.lua")).compile(List.of()))
                .isEqualTo(SoloMode.stageOf(LoadedSave.read(TestEnvironment.ROOT.resolve("tests/recorded/stage.jsonl"))
                        .recording()
                        .header()
                        .setup()));
    }

    @Test
    void aPackHasAllThatItHad() throws Exception {
        assertThat(EnglishText.contents(PackCheckLevel.FILES.check(StoredPack.open(SAMPLES.resolve("pack.zip")))))
                .isEqualTo("1 ship, 1 barrage, 1 preset, 1 stage, 2 sounds, 1 sprite sheet, 1 backdrop, 1 effect");
    }

    /** The fields that would be changed or lost if the file were read and written again. */
    private <T extends Record> List<String> rewritten(String file, Class<T> type, T defaults) throws IOException {
        JsonNode now = Json.MAPPER.readTree(Json.write(
                new JsonFile<>(Files.copy(SAMPLES.resolve(file), home.resolve(file)), type, defaults).get()));
        return Json.MAPPER.readTree(SAMPLES.resolve(file).toFile()).properties().stream()
                .filter(field -> !field.getValue().equals(now.get(field.getKey())))
                .map(Map.Entry::getKey)
                .toList();
    }
}
