package darkstar.client.storage;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import darkstar.client.input.ControlBindings;
import darkstar.client.pilots.LastSetup;
import darkstar.client.pilots.Profile;
import darkstar.client.pilots.Profiles;
import darkstar.core.bot.Player;
import darkstar.core.content.Json;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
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
    @ValueSource(strings = {"", "[]", "null", "{\"welcomed\": tru"})
    void aDamagedFileIsSetAsideWholeAndThePlayerIsTold(String text) throws IOException {
        for (String aside : List.of("progress.json.damaged", "progress.json.damaged-2")) {
            Files.writeString(folder.resolve("progress.json"), text);
            JsonFile<SoloProgress> file = open();
            assertThat(file.get()).isEqualTo(SoloProgress.NONE);
            assertThat(file.takeTrouble().orElseThrow()).contains("is damaged", aside);
            assertThat(folder.resolve(aside)).hasContent(text);
        }
    }

    @Test
    void aWrongItemCostsItselfAloneAndOutlastsAChangeOfItsList() throws IOException {
        Path path = write("progress.json", "{'lessons': ['fly', {'id': 1}, 'aim', null], 'best': {'Été': 900}}");
        JsonFile<SoloProgress> file = open();
        assertThat(file.get().lessons()).containsExactly("fly", "aim");
        assertThat(file.takeTrouble().orElseThrow()).contains("lessons = {\"id\":1}", "best = ");

        file.change(progress -> progress.completing("shop").scoring(new StageIdentity("0123", "Hiver"), 5));

        assertThat(open().get()).isEqualTo(file.get());
        JsonNode stored = Json.MAPPER.readTree(path.toFile());
        assertThat(stored.get("lessons")).hasToString("[\"fly\",\"aim\",\"shop\",{\"id\":1},null]");
        assertThat(stored.at("/best_skipped/Été").asInt()).isEqualTo(900);
    }

    @Test
    void aPilotKeepsWhatALaterVersionGaveThemThroughAChange() throws IOException {
        String controls = "'controls': {'sensitivity': 1, 'pad': {}, 'keys': {'taunt': 'Pedal'}}";
        Path path = write(
                "pilots.json",
                "{'pilots': [{'name': 'Bo', 'colour': 'plaid', 'ship': 's', " + controls + "},"
                        + "{'name': 'Ada', 'colour': 'Lime', 'ship': 's', 'motto': 'Up', " + controls + "}]}");
        JsonFile<Profiles> file = new JsonFile<>(path, Profiles.class, Profiles.NONE);
        assertThat(file.get().pilots()).extracting(Profile::name).containsExactly("Ada");

        file.change(all -> all.with(all.pilots().get(0).using(ControlBindings.USUAL.aiming(2, false, false))));

        JsonNode stored = Json.MAPPER.readTree(path.toFile()).get("pilots");
        assertThat(Stream.of("/0/motto", "/0/controls/keys/taunt", "/0/controls/sensitivity", "/1/colour")
                        .map(place -> stored.at(place).asText()))
                .containsExactly("Up", "Pedal", "2.0", "plaid");
    }

    @Test
    void valuesThatFitOnlyTogetherOutlastAWrongOneBesideThem() throws IOException {
        Path path = write("setup.json", "{'p1': {'colour': 'amber'}, 'p2': {'colour': 'cyan'}, 'seed': 'x'}");
        LastSetup setup = new JsonFile<>(path, LastSetup.class, LastSetup.USUAL).get();
        assertThat(setup.p1().colour()).isEqualTo(Player.Livery.AMBER);
        assertThat(setup.seed()).isEmpty();
    }

    @Test
    void aFileThatMustBeCompleteSaysWhyItIsNot() throws IOException {
        assertThat(troubleWithStars("{'best': [{'trial': 'a', 'stars': null}], 'told': []}"))
                .contains("in best.stars (a value is missing");
        assertThat(troubleWithStars("{'best': [], 'told': ['été']}")).contains("save it as UTF-8");
        assertThat(troubleWithStars("")).contains("is damaged (it is empty)");
    }

    private String troubleWithStars(String json) throws IOException {
        Path path =
                Files.writeString(folder.resolve("trials.json"), json.replace('\'', '"'), StandardCharsets.ISO_8859_1);
        return JsonFile.complete(path, TrialProgress.class, TrialProgress.NONE)
                .takeTrouble()
                .orElseThrow();
    }

    private Path write(String name, String json) throws IOException {
        return Files.writeString(folder.resolve(name), json.replace('\'', '"'));
    }
}
