package darkstar.client.settings;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import darkstar.client.input.Action;
import darkstar.client.input.ControlBindings;
import darkstar.client.input.KeyOrButton;
import darkstar.client.scene.materials.GraphicsQuality;
import darkstar.client.storage.JsonFile;
import darkstar.core.content.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingsTest {
    @TempDir
    Path folder;

    private JsonFile<Settings> open() {
        return new JsonFile<>(folder.resolve("settings.json"), Settings.class, Settings.USUAL);
    }

    @Test
    void everyKindOfSettingIsThereAtTheNextLaunch() {
        JsonFile<Settings> settings = open();
        ControlBindings controls = ControlBindings.USUAL
                .aiming(1.5f, false, true)
                .binding(Action.FIRE, KeyOrButton.named("Ctrl+Shift+Num+"))
                .binding(Action.FIRE, KeyOrButton.named("Pad LS↑"));
        settings.change(old -> old.with(Setting.QUALITY, GraphicsQuality.LOW)
                .with(Setting.UI_SCALE, 80)
                .with(Setting.CAMERA_MOTION, false)
                .with(Setting.P2_CONTROLS, controls));

        assertThat(open().get()).isEqualTo(settings.get()).isNotEqualTo(Settings.USUAL);
        assertThat(open().get().p2()).isEqualTo(controls);
    }

    @Test
    void eachKeyChangesItsOwnEntryInTheFileAndNoOther() {
        ControlBindings inverted = ControlBindings.USUAL.aiming(1, true, true);
        assertThat(entriesChanged(Setting.FULLSCREEN, true)).containsExactly("fullscreen");
        assertThat(entriesChanged(Setting.VSYNC, false)).containsExactly("vsync");
        assertThat(entriesChanged(Setting.UI_SCALE, 70)).containsExactly("ui_scale");
        assertThat(entriesChanged(Setting.QUALITY, GraphicsQuality.LOW)).containsExactly("quality");
        assertThat(entriesChanged(Setting.MASTER_VOLUME, 70)).containsExactly("master");
        assertThat(entriesChanged(Setting.MUSIC_VOLUME, 70)).containsExactly("music");
        assertThat(entriesChanged(Setting.EFFECTS_VOLUME, 70)).containsExactly("effects");
        assertThat(entriesChanged(Setting.SHAKE, false)).containsExactly("shake");
        assertThat(entriesChanged(Setting.FLASHES, false)).containsExactly("flashes");
        assertThat(entriesChanged(Setting.CAMERA_MOTION, false)).containsExactly("camera_motion");
        assertThat(entriesChanged(Setting.P1_CONTROLS, inverted)).containsExactly("p1");
        assertThat(entriesChanged(Setting.P2_CONTROLS, inverted)).containsExactly("p2");
        assertThat(entriesChanged(Setting.PACKS_OFF, List.of("a.zip"))).containsExactly("packs_off");
    }

    private static <T> List<String> entriesChanged(Setting<T> setting, T value) {
        Settings changed = Settings.USUAL.with(setting, value);
        assertThat(setting.in(changed)).isEqualTo(value);
        JsonNode before = Json.MAPPER.valueToTree(Settings.USUAL);
        JsonNode after = Json.MAPPER.valueToTree(changed);
        return after.properties().stream()
                .filter(entry -> !entry.getValue().equals(before.get(entry.getKey())))
                .map(Map.Entry::getKey)
                .toList();
    }

    @Test
    void whatALaterVersionAddedIsIgnored() throws IOException {
        write("{'novelty': 1, 'p1': {'keys': {'boost': 'H', 'fire': 'J'}}}");
        JsonFile<Settings> settings = open();
        assertThat(settings.takeTrouble()).isEmpty();
        assertThat(settings.get().p1().keys()).isEqualTo(Map.of(Action.FIRE, KeyOrButton.named("J")));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "'master': 101 | master = 101 (a volume must be from 0 to 100)",
                "'master': 101, 'music': -1 | music = -1 (a volume",
                "'music': 0.5 | music = 0.5 (it must be a whole number)",
                "'music': '' | music = \"\"",
                "'vsync': 'yes' | vsync = \"yes\" (it must be true or false)",
                "'quality': 'ultra' | quality = \"ultra\" (it must be one of [",
                "'packs_off': [null] | packs_off = null",
                "'p1': 3 | p1 = 3",
                "'p1': {'sensitivity': []} | p1.sensitivity = [] (a value is missing, or of the wrong kind)",
                "'p1': {'keys': {'taunt': 'Banana'}} | p1.keys.taunt = \"Banana\" (no key is called",
                "'p1': {'keys': {'fire': 'Pad A'}} | p1.keys.fire = \"Pad A\" (a pad's controls",
                "'p1': {'pad': {'fire': 'Ctrl+Pad A'}} | no modifier",
                "'P1': {'Sensitivity': 0} | P1.Sensitivity = 0 (sensitivity must be from 0.2 to 3)"
            })
    void aWrongValueIsNamedAndCostsNoOther(String entry, String message) throws IOException {
        write("{'effects': 30, " + entry + ", 'p2': {'invert_x': true}}");
        JsonFile<Settings> settings = open();
        assertThat(settings.takeTrouble().orElseThrow()).contains("settings.json", message);
        assertThat(settings.get())
                .isEqualTo(Settings.USUAL
                        .with(Setting.EFFECTS_VOLUME, 30)
                        .with(Setting.P2_CONTROLS, ControlBindings.USUAL.aiming(1, true, false)));
        assertThat(folder.toFile().list()).containsExactly("settings.json");
    }

    @Test
    void aFileThatIsNotJsonIsSetAside() throws IOException {
        write("{'master': 10,}");
        assertThat(open().takeTrouble().orElseThrow())
                .contains("at line 1, column 15 (it is not plain JSON", "settings.json.damaged");
    }

    @Test
    void namesIgnoreCaseAndAWholeNumberMayHaveAPoint() throws IOException {
        write("{'Music': 30.0, 'master': null, 'QUALITY': 'Low', 'P1': {'Pad': {'FIRE': 'pad rb'}}}");
        JsonFile<Settings> settings = open();
        assertThat(settings.takeTrouble()).isEmpty();
        assertThat(settings.get())
                .isEqualTo(Settings.USUAL
                        .with(Setting.MUSIC_VOLUME, 30)
                        .with(Setting.QUALITY, GraphicsQuality.LOW)
                        .with(
                                Setting.P1_CONTROLS,
                                ControlBindings.USUAL.binding(Action.FIRE, KeyOrButton.named("Pad RB"))));

        settings.change(old -> old.with(Setting.MUSIC_VOLUME, 40).with(Setting.P1_CONTROLS, ControlBindings.USUAL));
        assertThat(open().get()).isEqualTo(settings.get());
    }

    @Test
    void whatIsNotUnderstoodStaysInTheFileUntilItIsChosenAgain() throws IOException {
        Path file = write("{'novelty': [1], 'music': 0.5, 'master': 0.8, 'p1': {'keys': {'taunt': 'Pedal'}}}");
        open().change(old -> old.with(Setting.MASTER_VOLUME, 70)
                .with(Setting.P1_CONTROLS, old.p1().binding(Action.FIRE, KeyOrButton.named("J"))));
        JsonNode stored = Json.MAPPER.readTree(file.toFile());
        assertThat(Stream.of("/novelty/0", "/music", "/master", "/p1/keys/taunt", "/p1/keys/fire")
                        .map(place -> stored.at(place).asText()))
                .containsExactly("1", "0.5", "70", "Pedal", "J");
    }

    @Test
    void aMisspeltNameGetsANoticeAndCostsNothingElse() throws IOException {
        write("{'musik': 3, 'master': 70}");
        JsonFile<Settings> settings = open();
        assertThat(settings.takeTrouble().orElseThrow()).contains("musik (did you mean music?)");
        assertThat(settings.get().master()).isEqualTo(70);
    }

    private Path write(String json) throws IOException {
        return Files.writeString(folder.resolve("settings.json"), json.replace('\'', '"'));
    }
}
