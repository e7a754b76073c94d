package darkstar.core.save;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import darkstar.core.content.BadInputException;
import darkstar.core.content.Json;
import darkstar.core.content.Weapon;
import darkstar.core.match.Setup;
import darkstar.core.rules.RuleValues;
import darkstar.core.rules.Rules;
import darkstar.core.rules.RulesFolder;
import darkstar.core.rules.RulesReader;
import darkstar.core.rules.WeaponListRule;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Weapons that the rules ban, or give from the start. */
class WeaponListsTest {
    @TempDir
    Path folder;

    @Test
    void aBannedWeaponIsNowhereInTheMatchEvenIfItIsGiven() throws Exception {
        Setup setup = Saves.opening(
                        folder, "extends = 'mayhem'\n[weapon]\nbanned = ['nova', 'slug']\ngiven = ['slug']", 1)
                .header()
                .setup();

        assertThat(setup.mode().weapons()).extracting(Weapon::id).hasSize(14).doesNotContain("nova", "slug");
        assertThat(setup.opening().pilots()).allMatch(pilot -> pilot.weapons().isEmpty());
    }

    @Test
    void aGivenWeaponIsInBothHoldsUnderRulesWithNoOtherAndItsSaveVerifies() throws Exception {
        Path file = Saves.finished(folder, Saves.SHORT + "[weapon]\ngiven = ['fan']");
        LoadedSave save = LoadedSave.read(file);
        Setup setup = save.recording().header().setup();
        Weapon fan = setup.weapon("fan").orElseThrow();

        assertThat(setup.rules().weapon().given()).containsExactly("fan");
        assertThat(setup.opening().pilots()).allMatch(pilot -> pilot.rounds(fan) == fan.rounds());
        assertThat(Verification.on(save).mismatch()).isNull();
        assertThat(file).content().contains("\"format\":2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"standard", "mayhem"})
    void aMatchWithEveryWeaponBannedIsPlayedToItsEnd(String preset) throws Exception {
        String all = Json.write(
                Saves.CONTENT.arsenal().weapons().stream().map(Weapon::id).toList());
        Path file = Saves.finished(folder, "extends = '" + preset + "'\n" + Saves.SHORT + "[weapon]\nbanned = " + all);

        assertThat(LoadedSave.read(file).recording().outcome()).isPresent();
    }

    @Test
    void theListsOutlastBeingSavedAsAFile() throws Exception {
        Rules rules = RuleValues.of(new RulesReader(Saves.CONTENT).standard())
                .setWeapons(WeaponListRule.BANNED, List.of("well", "mine"))
                .setWeapons(WeaponListRule.GIVEN, List.of("ram"))
                .toRules("House", "");

        assertThat(new RulesReader(Saves.CONTENT)
                        .read(new RulesFolder(folder).save(rules, Saves.CONTENT).toString()))
                .isEqualTo(rules);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            banned = ['novva'] | :2:1: weapon.banned has "novva", which is no weapon; use any of: slug
            given = 'nova'     | :2:1: weapon.given must be a list of ids in quotes
            given = [1]        | :2:1: weapon.given must be a list of ids in quotes
            ban = ['nova']     | did you mean "banned"?
            """)
    void aBadListIsRefusedWithItsPlaceAndTheFix(String line, String message) {
        assertThatThrownBy(() -> Saves.opening(folder, "[weapon]\n" + line, 1))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }
}
