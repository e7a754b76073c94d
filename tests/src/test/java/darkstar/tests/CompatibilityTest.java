package darkstar.tests;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import darkstar.client.app.GamepadMappings;
import darkstar.client.packs.PackCheckLevel;
import darkstar.client.pilots.LastSetup;
import darkstar.client.pilots.PairRecords;
import darkstar.client.pilots.Profiles;
import darkstar.client.scene.materials.PackModels;
import darkstar.client.settings.Settings;
import darkstar.client.storage.JsonFile;
import darkstar.client.storage.SoloProgress;
import darkstar.client.storage.TrialProgress;
import darkstar.client.ui.EnglishText;
import darkstar.core.content.ArenaPlan;
import darkstar.core.content.ArenaReader;
import darkstar.core.content.BadInputException;
import darkstar.core.content.Content;
import darkstar.core.content.Json;
import darkstar.core.content.Manifest;
import darkstar.core.content.ModelFile;
import darkstar.core.content.PlayerBarrageFolder;
import darkstar.core.content.ShipGun;
import darkstar.core.content.Trial;
import darkstar.core.content.TrialReader;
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
import darkstar.danmaku.math.Vec3;
import darkstar.render3d.display.WindowPlacement;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What players have stored still opens, whole. {@link ReleasedFilesTest} pins the files that are read here. */
class CompatibilityTest {
    private static final Path SAMPLES = TestEnvironment.ROOT.resolve("tests/samples");

    private final Content content = Content.builtIn();

    @TempDir
    Path home;

    @Test
    void aSaveHoldsItsPacksShipAndBarrage() throws Exception {
        Setup setup = recorded("with-a-pack");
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
    void rulesOfArenasAndWeaponsKeepTheirValues() throws Exception {
        Rules rules = new RulesReader(content)
                .read(SAMPLES.resolve("rules-with-weapons.toml").toString());
        assertThat(rules.weapon())
                .isEqualTo(
                        new Rules.Weapons(true, 1.5f, 2, 3, true, 5, true, List.of("blink", "lance"), List.of("nova")));
        assertThat(List.of(
                        rules.ship().traits(),
                        rules.barrage().turnable(),
                        rules.barrage().variedDamage()))
                .containsOnly(true);
        assertThat(List.of(
                        rules.shell().burst(),
                        rules.shell().trickBonus(),
                        rules.shell().hitScrap(),
                        rules.shell().hurtScrap(),
                        rules.rocks().blastRadius()))
                .containsExactly(8f, 0.25f, 0.5f, 0.25f, 30f);
        assertThat(List.of(
                        rules.rocks().blastDamage(),
                        rules.barrage().bombGrazes(),
                        rules.barrage().bombScrap(),
                        rules.price().weapon()))
                .containsExactly(9, 7, 20, 30);
        assertThat(rules.arena().kind()).isEqualTo("twins");
    }

    @Test
    void theGamesOwnJsonFilesLoseNothing() throws Exception {
        assertLosesNothing("settings.json", Settings.class, Settings.USUAL);
        assertLosesNothing("settings-with-story.json", Settings.class, Settings.USUAL);
        assertLosesNothing("progress.json", SoloProgress.class, SoloProgress.NONE);
        assertLosesNothing("progress-with-practice.json", SoloProgress.class, SoloProgress.NONE);
        assertLosesNothing("pilots.json", Profiles.class, Profiles.NONE);
        assertLosesNothing("setup.json", LastSetup.class, LastSetup.USUAL);
        assertLosesNothing("window.json", WindowPlacement.class, new WindowPlacement(0, 0, 0, 0, false));
        assertLosesNothing(
                "trials.json", JsonFile.complete(copy("trials.json"), TrialProgress.class, TrialProgress.NONE));
        assertLosesNothing(
                "records.json", JsonFile.complete(copy("records.json"), PairRecords.class, PairRecords.NONE));
    }

    @Test
    void gamepadMappingsAreAllPassedOn() {
        GamepadMappings mappings = new GamepadMappings(SAMPLES.resolve("gamecontrollerdb.txt"));
        List<String> passed = new ArrayList<>();
        mappings.load(lines -> passed.addAll(lines.lines().toList()));
        assertThat(passed).hasSize(2).allMatch(line -> line.contains(",Sample Pad,"));
        assertThat(mappings.takeNotices(List.of())).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "pattern.lua, 268",
        "pattern.xml, 45",
        "pattern.txt, 17",
        "pattern.png, 37",
        "pattern-that-follows.lua, 26"
    })
    void aPatternFiresWhatItDid(String file, long fired) throws Exception {
        assertThat(Figures.of(
                                PlayerBarrageFolder.read(SAMPLES.resolve(file)).pattern(),
                                600,
                                0.5f,
                                OptionalDouble.of(0.5))
                        .fired())
                .isEqualTo(fired);
    }

    @ParameterizedTest
    @ValueSource(strings = {"stage", "stage-with-bosses"})
    void aStageCompilesToWhatItDid(String name) throws Exception {
        assertThat(StageScript.read(SAMPLES.resolve(name + ".lua")).compile(List.of()))
                .isEqualTo(SoloMode.stageOf(recorded(name)));
    }

    @Test
    void anArenaReadsAsTheSaveThatWasPlayedInItHasIt() throws Exception {
        assertThat(ArenaReader.read(SAMPLES.resolve("arena.toml")))
                .usingRecursiveComparison()
                .ignoringFields("id")
                .isEqualTo(recorded("with-weapons").mode().arena().orElseThrow());
    }

    @Test
    void aTrialKeepsItsWordsAndLimits() throws Exception {
        Trial trial = TrialReader.read(SAMPLES.resolve("trial.toml"), content);
        assertThat(List.of(trial.name(), trial.about(), trial.hint(), trial.limits(), trial.guide(), trial.sky()))
                .containsExactly(
                        "Two Doors",
                        "Every key of a trial.",
                        "Slip aside, and then go through the wormhole.",
                        new Trial.Limits(5, 60, 2, 40),
                        0.75f,
                        new ArenaPlan.Sky(150, 200, 0.35f));
    }

    @Test
    void aPackHasAllThatItHad() throws Exception {
        assertThat(EnglishText.contents(PackCheckLevel.FILES.check(StoredPack.open(SAMPLES.resolve("pack.zip")))))
                .isEqualTo("1 ship, 1 barrage, 1 preset, 1 stage, 2 sounds, 1 sprite sheet, 1 backdrop, 1 effect");
    }

    @Test
    void aPackWithWeaponsHasAllThatItHad() throws Exception {
        Manifest pack = PackCheckLevel.FILES.check(StoredPack.open(SAMPLES.resolve("pack-with-weapons.zip")));
        assertThat(EnglishText.contents(pack))
                .isEqualTo("1 ship, 3 weapons, 1 barrage, 1 preset, 1 arena, 1 stage, 1 boss model, 1 trial");
        assertThat(pack.faces().get(0).story()).isEqualTo("The beacon was only a firework.");

        Setup saved = recorded("with-weapons");
        assertThat(saved.mode().weapons()).containsAll(pack.weapons());
        assertThat(saved.barrage("armoury/heart"))
                .contains(pack.barrages().get(0).compile());
        Manifest.Ship ship = pack.ships().get(0);
        assertThat(ship.type().traits()).isEqualTo(Side.P1.of(saved.ships()).traits());
        assertThat(ship.type().gun()).isEqualTo(ShipGun.SEEKERS);

        assertThat(ship.model()).isEqualTo(new ModelFile(ship.model().file(), new Vec3(0, 0, 1), Vec3.UP, false));
        assertThat(pack.bosses().get(0).model().front()).isEqualTo(new Vec3(-1, 0, 0));
        assertThat(PackModels.warnings(ship.model())).isEmpty();
        assertThat(PackModels.load(ship.model()).parts()).anyMatch(part -> part.colourMap() != null);
    }

    private static Setup recorded(String name) throws BadInputException {
        return LoadedSave.read(SAMPLES.resolveSibling("recorded").resolve(name + ".jsonl"))
                .recording()
                .header()
                .setup();
    }

    /** The game would move a sample aside if it found it damaged. */
    private Path copy(String sample) throws IOException {
        return Files.copy(SAMPLES.resolve(sample), home.resolve(sample));
    }

    private <T extends Record> void assertLosesNothing(String sample, Class<T> type, T defaults) throws IOException {
        assertLosesNothing(sample, new JsonFile<>(copy(sample), type, defaults));
    }

    /** Each of the sample's values must be in what the game made of it. A later game may have more. */
    private static void assertLosesNothing(String sample, JsonFile<?> read) throws IOException {
        assertThat(read.takeTrouble()).isEmpty();
        assertHolds(
                Json.MAPPER.readTree(Json.write(read.get())),
                Json.MAPPER.readTree(SAMPLES.resolve(sample).toFile()),
                sample);
    }

    private static void assertHolds(JsonNode now, JsonNode stored, String place) {
        if (stored.isObject()) {
            stored.forEachEntry((key, value) -> assertHolds(now.path(key), value, place + " " + key));
        } else if (stored.isArray()) {
            assertThat(now.size()).as(place).isEqualTo(stored.size());
            for (int i = 0; i < stored.size(); i++) {
                assertHolds(now.path(i), stored.get(i), place + " " + i);
            }
        } else {
            assertThat(now).as(place).isEqualTo(stored);
        }
    }
}
