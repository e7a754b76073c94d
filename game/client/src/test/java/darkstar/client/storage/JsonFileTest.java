package darkstar.client.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JsonFileTest {
    @TempDir
    Path folder;

    private JsonFile<SoloProgress> open() {
        return new JsonFile<>(folder.resolve("progress.json"), SoloProgress.class, SoloProgress.NONE);
    }

    @Test
    void whatIsChangedIsThereAtTheNextLaunchAndOnlyABetterScoreCounts() {
        StageIdentity stage = new StageIdentity("0123", "Été");
        open().change(progress -> progress.completing("fly").scoring(stage, 900).scoring(stage, 400));
        assertThat(open().get().lessons()).containsExactly("fly");
        assertThat(open().get().bestAt(stage)).isEqualTo(900);
        assertThat(folder.toFile().list()).containsExactly("progress.json");
    }

    @Test
    void aFileFromAnEditorOrAnotherVersionIsRead() throws IOException {
        Files.writeString(folder.resolve("progress.json"), "\uFEFF{\r\n\"lessons\": [\"fly\"],\r\n\"new\": 1}\r\n");
        assertThat(open().get()).isEqualTo(new SoloProgress(false, List.of("fly"), List.of(), List.of()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "[]", "{\"lessons\": 3}", "{\"lessons\": [null]}", "{\"welcomed\": tru"})
    void aDamagedFileIsSetAsideWholeAndThePlayerIsTold(String text) throws IOException {
        for (String aside : List.of("progress.json.damaged", "progress.json.damaged-2")) {
            Files.writeString(folder.resolve("progress.json"), text);
            JsonFile<SoloProgress> file = open();
            assertThat(file.get()).isEqualTo(SoloProgress.NONE);
            assertThat(file.takeTrouble().orElseThrow()).contains("is damaged", aside);
            assertThat(folder.resolve(aside)).hasContent(text);
        }
    }
}
