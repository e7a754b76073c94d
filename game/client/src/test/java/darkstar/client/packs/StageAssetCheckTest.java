package darkstar.client.packs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import darkstar.core.content.Content;
import darkstar.core.content.Manifest;
import darkstar.core.pack.StoredPack;
import darkstar.core.stage.Stage;
import darkstar.core.stage.StageScript;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StageAssetCheckTest {
    private static final Path EXAMPLE = Path.of(System.getProperty("darkstar.root"), "assets/example-pack");

    @TempDir
    Path folder;

    private Manifest check(String model, String sound, String music) throws Exception {
        for (String file : List.of("models/dart.obj", "models/dart.mtl", "sounds/zap.wav")) {
            Files.copy(EXAMPLE.resolve(file), folder.resolve(Path.of(file).getFileName()));
        }
        Files.writeString(folder.resolve("pack.toml"), """
                id = "zoo"
                name = "Zoo"
                stages = ["a.lua"]
                boss = [{ id = "ox", model = "dart.obj" }]
                sound = [{ cue = "zoo/moo", file = "zap.wav" }, { cue = "zoo/music_barn", file = "zap.wav" }]
                """);
        Files.writeString(folder.resolve("a.lua"), """
                wave({name = "W"}, function()
                  boss({name = "Ox", model = "%s"}, function()
                    phase({name = "P", health = 5}, function() sound("%s") end)
                    music("%s")
                  end)
                end)""".formatted(model, sound, music));
        return PackCheckLevel.FILES.check(StoredPack.open(folder));
    }

    @Test
    void aStageMayNameWhatItsPackHas() throws Exception {
        assertThat(check("zoo/ox", "zoo/moo", "zoo/music_barn").bosses()).hasSize(1);
    }

    @Test
    void eachUnknownNameIsListedWithItsLineAndTheChoices() {
        assertThatThrownBy(() -> check("ox", "zoo/mooo", "zoo/moo"))
                .hasMessageContainingAll(
                        "a.lua:2: no pack has the model \"ox\"",
                        "warden, pincer, zoo/ox",
                        "a.lua:3: no pack has the sound",
                        "a.lua:4: no pack has the music");
    }

    @Test
    void theGauntletNamesOnlyWhatTheGameHas() throws Exception {
        StageScript script = StageScript.of(Content.builtIn());
        Stage stage = script.compile(List.of());

        StageAssetCheck.check(script, Content.builtIn());

        assertThat(stage.acts().stream().flatMap(act -> act.bosses().stream())).hasSize(3);
    }
}
