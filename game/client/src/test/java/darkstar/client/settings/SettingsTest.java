package darkstar.client.settings;

import static org.assertj.core.api.Assertions.assertThat;

import darkstar.client.input.Action;
import darkstar.client.input.Control;
import darkstar.client.input.Controls;
import darkstar.client.keep.Kept;
import darkstar.client.scene.Quality;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingsTest {
    @TempDir
    Path folder;

    private Kept<Settings> open() {
        return new Kept<>(folder.resolve("settings.json"), Settings.class, Settings.USUAL);
    }

    @Test
    void everyKindOfSettingIsThereAtTheNextLaunch() {
        Kept<Settings> settings = open();
        Controls controls = Controls.USUAL
                .aiming(1.5f, false, true)
                .binding(Action.FIRE, Control.named("Ctrl+Shift+Num+"))
                .binding(Action.FIRE, Control.named("Pad LS↑"));
        settings.change(old -> old.with("quality", Quality.LOW)
                .with("ui_scale", 80)
                .with("camera_motion", false)
                .with("p2", controls));

        assertThat(open().get()).isEqualTo(settings.get()).isNotEqualTo(Settings.USUAL);
        assertThat(open().get().p2()).isEqualTo(controls);
    }

    @Test
    void whatALaterVersionAddedIsIgnored() throws IOException {
        Files.writeString(
                folder.resolve("settings.json"),
                "{'novelty': 1, 'p1': {'keys': {'boost': 'H', 'fire': 'J'}}}".replace('\'', '"'));
        Kept<Settings> settings = open();
        assertThat(settings.takeTrouble()).isEmpty();
        assertThat(settings.get().p1().keys()).isEqualTo(Map.of(Action.FIRE, Control.named("J")));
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
