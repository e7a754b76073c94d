package darkstar.core.rules;

import static org.assertj.core.api.Assertions.assertThat;

import darkstar.core.content.Content;
import darkstar.core.content.Json;
import darkstar.core.content.TextSanitiser;
import darkstar.danmaku.math.Dice;
import java.nio.file.Files;
import java.nio.file.Path;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

class RulesTextTest {
    private final Content content = Content.builtIn();
    private final RulesReader reader = new RulesReader(content);

    private Rules reread(String toml) throws Exception {
        Path file = Files.writeString(Files.createTempFile("rules", ".toml"), toml);
        try {
            return reader.read(file.toString());
        } finally {
            Files.delete(file);
        }
    }

    @Test
    void aSavedFileExtendsTheNearestPresetAndNamesOnlyTheRest() throws Exception {
        RuleValues sheet = RuleValues.of(reader.read("storm"));
        sheet.set(RuleDeclaration.named("ship.speed").orElseThrow(), 20.1);
        assertThat(RulesText.shortFile(sheet.toRules("Zoë's \"best\"", ""), content))
                .isEqualTo("""
                        extends = "storm"
                        name = "Zoë's \\"best\\""

                        [ship]
                        speed = 20.1               # Flying speed. (1 to 100 units/s)
                        """);
    }

    @Property(seed = "16", tries = 40)
    void rulesComeBackTheSameFromTomlAndJson(@ForAll long seed, @ForAll @StringLength(max = 25) String name)
            throws Exception {
        Dice dice = new Dice(seed, "test", 0);
        RuleValues sheet = RuleValues.of(reader.read("classic"));
        for (RuleDeclaration key : RuleDeclaration.ALL) {
            double old = sheet.get(key);
            double value = key.min() + (key.max() - key.min()) * dice.next();
            sheet.set(key, key.kind() == RuleDeclaration.Kind.DECIMAL ? value : Math.rint(value));
            sheet.set(key, RuleConflict.in(sheet).isEmpty() ? sheet.get(key) : old);
        }
        Rules rules = sheet.toRules(TextSanitiser.oneLine(name), "");
        assertThat(reread(RulesText.shortFile(rules, content))).isEqualTo(rules);
        assertThat(reread(RulesText.wholeFile(rules))).isEqualTo(rules);
        assertThat(RulesJson.read(Json.MAPPER.readTree(Json.write(RulesJson.write(rules)))))
                .isEqualTo(rules);
    }

    @Test
    void theReferencePageIsUpToDate() throws Exception {
        assertThat(Files.readString(Path.of(System.getProperty("darkstar.root"), "docs/modders/rules-reference.md")))
                .as("run ./darkstar rules reference > docs/modders/rules-reference.md")
                .isEqualTo(RulesText.reference(content));
    }
}
