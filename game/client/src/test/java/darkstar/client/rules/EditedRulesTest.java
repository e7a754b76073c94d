package darkstar.client.rules;

import static org.assertj.core.api.Assertions.assertThat;

import darkstar.client.pilots.LastSetup;
import darkstar.core.content.BadInputException;
import darkstar.core.content.Content;
import darkstar.core.content.Manifest;
import darkstar.core.duel.DuelMode;
import darkstar.core.pack.StoredPack;
import darkstar.core.rules.ArenaKindRule;
import darkstar.core.rules.RulesFolder;
import darkstar.core.rules.RulesReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The choice of arena among the rules being set up. */
class EditedRulesTest {
    @TempDir
    Path home;

    private Content content = Content.builtIn();

    private EditedRules draftOf(LastSetup last) {
        EditedRules draft = new EditedRules(content, new RulesFolder(home.resolve("rules")), last);
        draft.rescan();
        return draft;
    }

    private EditedRules classicIn(String arena) {
        EditedRules draft = draftOf(LastSetup.USUAL);
        draft.choose("classic");
        draft.rescan();
        for (int i = 0;
                i < ArenaKindRule.choices(content).size() && !draft.arenaKind().equals(arena);
                i++) {
            draft.stepArena(1);
        }
        assertThat(draft.rules().arena().kind()).isEqualTo(arena);
        return draft;
    }

    @Test
    void theChosenArenaOutlastsOtherChangesAndIsSaved() throws BadInputException {
        EditedRules draft = classicIn("gale");
        assertThat(draft.rules().name()).isEqualTo("Classic");
        draft.edit(sheet -> sheet.set("turn.shots", 5));
        draft.stepBase(1);
        assertThat(draft.rules().arena().kind()).isEqualTo("gale");

        Path file = draft.saveAs("Windy");
        assertThat(new RulesReader(content).read(file.toString())).isEqualTo(draft.rules());
        assertThat(draft.arenaChoice()).isEqualTo("Gale");
        assertThat(draft.isChanged()).isFalse();
    }

    @Test
    void withNoChoiceMadeEachPresetBringsItsOwnArena() {
        EditedRules draft = classicIn("gale");
        draft.resetAll();
        Map<String, String> arenas = new TreeMap<>();
        content.presets().forEach(preset -> {
            arenas.put(draft.baseName(), draft.rules().arena().kind());
            draft.stepBase(1);
        });
        assertThat(arenas).containsEntry("Classic", "classic").containsEntry("Standard", "random");
    }

    @Test
    void anArenaWhosePackHasGoneGivesWayToARandomOne() throws Exception {
        Path pack = Files.createDirectories(home.resolve("pack/arenas")).getParent();
        Files.writeString(pack.resolve("pack.toml"), """
                format = 1
                id = "extra"
                name = "Extra"
                arenas = ["void"]
                """);
        Files.writeString(pack.resolve("arenas/void.toml"), "format = 1\nname = \"Void\"\nabout = \"Empty.\"\n");
        content = content.with(Manifest.of(StoredPack.open(pack)));
        LastSetup remembered = classicIn("extra/void").rememberedIn(LastSetup.USUAL);

        content = Content.builtIn();
        EditedRules draft = draftOf(remembered);

        assertThat(draft.arenaChoice()).isEqualTo("Random");
        assertThat(DuelMode.seeded(draft.rules(), 1, content.arsenal()).mode().arena())
                .isPresent();
    }
}
