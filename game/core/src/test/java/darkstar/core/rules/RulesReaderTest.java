package darkstar.core.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import darkstar.core.content.BadInputException;
import darkstar.core.content.Content;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RulesReaderTest {
    private final RulesReader reader = new RulesReader(Content.builtIn());

    @TempDir
    Path folder;

    private String file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text).toString();
    }

    @Test
    void aFileNamesOnlyWhatDiffers() throws Exception {
        file("base.toml", "[ship]\nhull = 50.0\nspeed = 20\n");
        Rules rules = reader.read(file("mine.toml", "extends = 'base.toml'\n[ship]\nspeed = 9.5\n"));
        assertThat(rules.name()).isEqualTo("mine");
        assertThat(rules.ship().hull()).isEqualTo(50);
        assertThat(rules.ship().speed()).isEqualTo(9.5f);
        assertThat(rules.star()).isEqualTo(reader.read("classic").star());
    }

    @Test
    void aFileAsWindowsSavesItReadsLikeACleanOne() throws Exception {
        String clean = "name = \"Soirée\"\n[turn]\nshots = 1\n";
        assertThat(reader.read(file("règles du soir.toml", "\uFEFF" + clean.replace("\n", " \r\n\r\n"))))
                .isEqualTo(reader.read(file("clean.toml", clean)));
    }

    @Test
    void everyProblemIsListedWithItsPlace() throws Exception {
        String path = file("bad.toml", """
                hull = 3
                [turn]
                shoots = 2
                seconds = "long"
                [ship]
                  hull = 0
                fuel = 1.5
                [shell]
                min_power = 200
                [stra]
                [star]
                pulse_kills = 1
                """);
        assertThatThrownBy(() -> reader.read(path)).hasMessage("""
                        F:1:1: unknown key "hull"; did you mean "hull" under [ship]?
                        F:3:1: unknown key "shoots" in [turn]; did you mean "shots"?
                        F:4:1: turn.seconds must be a number from 5 to 600, without quotes
                        F:6:3: ship.hull is 0, which is out of range; use 1 to 10000
                        F:7:1: ship.fuel is 1.5; use a whole number from 0 to 10000
                        F:9:1: shell.max_power (120) must be at least shell.min_power (200); raise the one or lower the other
                        F:10:1: unknown table [stra]; did you mean [star]?
                        F:12:1: star.pulse_kills must be true or false, without quotes\
                        """.replace("F:", path + ":"));
    }

    @Test
    void aLoopOfExtendsIsNamed() throws Exception {
        file("b.toml", "\nextends = 'a.toml'");
        String path = file("a.toml", "extends = 'b.toml'");
        assertThatThrownBy(() -> reader.read(path))
                .hasMessageContaining("b.toml:2:1: extends \"a.toml\" leads back here");
    }

    @Test
    void whatIsNoRulesFileIsRefusedInWords() throws Exception {
        String huge = file("huge.toml", "#".repeat(100_000));
        String deep = file("deep.toml", "a = " + "[".repeat(30_000));
        String latin = Files.write(folder.resolve("latin.toml"), "name = 'é'".getBytes(StandardCharsets.ISO_8859_1))
                .toString();
        assertThatThrownBy(() -> reader.read("clasic"))
                .hasMessageContaining("no such preset or file")
                .hasMessageContaining("classic");
        assertThatThrownBy(() -> reader.read(folder.toString())).hasMessageContaining("can't be read");
        assertThatThrownBy(() -> reader.read(huge)).hasMessageContaining("larger than 64 KB");
        assertThatThrownBy(() -> reader.read(deep))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("too deep");
        assertThatThrownBy(() -> reader.read(latin))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("UTF-8");
    }

    @Property(seed = "14", tries = 300)
    void anyTextIsReadOrRefused(@ForAll("scraps") String text) throws IOException {
        Path path = Files.writeString(Files.createTempFile("rules", ".toml"), text);
        try {
            assertThat(RuleConflict.in(RuleValues.of(reader.read(path.toString()))))
                    .isEmpty();
        } catch (BadInputException refusal) {
            assertThat(refusal.faults()).allMatch(fault -> fault.startsWith(path + ":"));
        } finally {
            Files.delete(path);
        }
    }

    @Provide
    Arbitrary<String> scraps() {
        return Arbitraries.of(
                        "[ship]\n",
                        "[[star]]\n",
                        "radius",
                        "ship.hull",
                        "extends",
                        "name",
                        "\"\"",
                        " = ",
                        "=9\n",
                        "=nan\n",
                        "=[1]\n",
                        "={a=1}\n",
                        "='x'\n",
                        "=1e99\n",
                        "\"a\\nb\"",
                        "\n",
                        "[",
                        "'",
                        "é")
                .list()
                .ofMaxSize(8)
                .map(parts -> String.join("", parts));
    }
}
