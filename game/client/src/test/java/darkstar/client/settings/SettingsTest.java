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
        Files.writeString(
                folder.resolve("settings.json"),
                "{'novelty': 1, 'p1': {'keys': {'boost': 'H', 'fire': 'J'}}}".replace('\'', '"'));
        JsonFile<Settings> settings = open();
        assertThat(settings.takeTrouble()).isEmpty();
        assertThat(settings.get().p1().keys()).isEqualTo(Map.of(Action.FIRE, KeyOrButton.named("J")));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "{'master': 101} | from 0 to 100",
                "{'quality': 'ultra'} | in quality (\"ultra\" is not one of [",
                "{'p1': {'sensitivity': []}} | in p1.sensitivity (a value is missing, or of the wrong kind)",
                "{'master': 10,} | at line 1, column 15 (it is not plain JSON",
                "{'p1': {'keys': {'fire': 'Banana'}}} | Banana",
                "{'p1': {'pad': {'fire': 'Ctrl+Pad A'}}} | no modifier",
                "{'p2': {'sensitivity': 0}} | from 0.2 to 3"
            })
    void aWrongValueIsNamed(String json, String message) throws IOException {
        Files.writeString(folder.resolve("settings.json"), json.replace('\'', '"'));
        assertThat(open().takeTrouble().orElseThrow()).contains(message, "settings.json.damaged");
    }
}
