package darkstar.client.rules;

import static org.assertj.core.api.Assertions.assertThat;

import darkstar.client.pilots.LastSetup;
import darkstar.client.storage.JsonFile;
import darkstar.core.content.Content;
import darkstar.core.rules.RuleDeclaration;
import darkstar.core.rules.RulesFolder;
import darkstar.core.rules.WeaponListRule;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RuleChoicesTest {
    private static final Content CONTENT = Content.builtIn();

    @TempDir
    Path home;

    @Test
    void everyOptionCanBeSteppedToFromEveryPresetAndGivesLegalRules() {
        for (String preset : CONTENT.presets()) {
            for (RuleChoice choice : RuleChoices.all(CONTENT)) {
                EditedRules draft = draftOf(preset);
                String first = choice.shown(draft.values());
                Set<String> seen = new LinkedHashSet<>();
                while (seen.add(choice.shown(draft.values()))) {
                    assertThat(draft.conflicts()).isEmpty();
                    assertThat(RuleDeclaration.ALL)
                            .allMatch(key -> key.allows(draft.values().get(key)));
                    draft.step(choice, 1);
                }

                assertThat(seen)
                        .as("%s of %s", choice.title(), preset)
                        .containsAll(choice.options().stream()
                                .map(RuleChoice.Option::name)
                                .toList());
                assertThat(choice.shown(draft.values())).isEqualTo(first);
                assertThat(draft.isChanged())
                        .as("%s of %s, once round", choice.title(), preset)
                        .isFalse();
            }
        }
    }

    @Test
    void standardIsInPlainWordsUntilANumberMatchesNoOption() {
        EditedRules draft = draftOf("standard");
        assertThat(draft.choices())
                .hasSizeBetween(9, 12)
                .allMatch(choice -> choice.optionIn(draft.values()).isPresent());

        draft.edit(sheet -> sheet.set("ship.hull", 171));

        assertThat(draft.choices())
                .filteredOn(choice -> choice.shown(draft.values()).equals("Custom"))
                .extracting(RuleChoice::title)
                .containsExactly("Length");
    }

    @ParameterizedTest
    @CsvSource({
        "match.best_of, 1, 1 match",
        "match.best_of, 3, 3 matches",
        "barrage.rank, 0.5, 50%",
        "turn.shots, 1, 1 shot",
        "turn.timer, 1, 1 s",
        "shell.radius, 1, 1 unit",
        "handicap.p1_hull, 1.5, ×1.5",
        "flare.enabled, 0, off"
    })
    void valuesReadAsEnglish(String path, double value, String words) {
        assertThat(RuleWords.value(RuleDeclaration.named(path).orElseThrow(), value))
                .isEqualTo(words);
    }

    @Test
    void aSearchFindsRulesByTheirNamesFirstAndThenByTheirMeanings() {
        assertThat(EveryRulePage.found(" PULSE dam"))
                .extracting(RuleDeclaration::path)
                .first()
                .isEqualTo("star.pulse_damage");
        assertThat(EveryRulePage.found("series"))
                .extracting(RuleDeclaration::path)
                .containsExactly("match.best_of");
        assertThat(EveryRulePage.found("(.*")).isEmpty();
    }

    @Test
    void setupAndThePauseMenuTellTheSameDifferenceFromWhatTheRulesExtend() throws Exception {
        Path file = Files.writeString(
                Files.createDirectories(folder().folder()).resolve("friday.toml"),
                "extends = 'quick'\n[shell]\ngravity = 0\nknockback = 1\n[weapon]\nbanned = ['nova']");
        EditedRules draft = draftOf(file.toString());
        assertThat(draft.difference())
                .isEqualTo(new RulesDifference(
                        "Quick", List.of("Gravity: None", "Banned: Nova", "Shell knockback: 1 unit")))
                .isEqualTo(RulesDifference.of(draft.rules(), CONTENT, folder()));

        draft.edit(sheet -> sheet.set("turn.timer", 45));

        assertThat(draft.difference())
                .isEqualTo(new RulesDifference("friday", List.of("Timer: 45 seconds")))
                .isEqualTo(RulesDifference.of(draft.rules(), CONTENT, folder()));
        assertThat(draftOf("classic").difference().phrases()).isEmpty();
    }

    @Test
    void rememberedRulesComeBackThroughTheirFile() {
        EditedRules draft = draftOf("blitz");
        draft.choices().forEach(choice -> draft.step(choice, 1));
        draft.edit(sheet -> sheet.setWeapons(WeaponListRule.BANNED, List.of("mine")));
        Path file = home.resolve("setup.json");
        new JsonFile<>(file, LastSetup.class, LastSetup.USUAL).change(draft::rememberedIn);

        LastSetup read = new JsonFile<>(file, LastSetup.class, LastSetup.USUAL).get();

        assertThat(new EditedRules(CONTENT, folder(), read).rules()).isEqualTo(draft.rules());
    }

    private RulesFolder folder() {
        return new RulesFolder(home.resolve("rules"));
    }

    private EditedRules draftOf(String source) {
        EditedRules draft = new EditedRules(CONTENT, folder(), LastSetup.USUAL);
        draft.choose(source);
        return draft;
    }
}
