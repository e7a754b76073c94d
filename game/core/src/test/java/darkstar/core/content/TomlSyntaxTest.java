package darkstar.core.content;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertThrows;

import darkstar.core.pack.ExamplePack;
import darkstar.core.pack.FaultList;
import darkstar.core.pack.PackGameplayChecks;
import darkstar.core.pack.StoredPack;
import darkstar.core.rules.RulesReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TomlSyntaxTest {
    @TempDir
    Path folder;

    private BadInputException refusalOfRules(String text) throws IOException {
        Path file = Files.writeString(folder.resolve("a.toml"), text);
        return assertThrows(BadInputException.class, () -> new RulesReader(Content.builtIn()).read(file.toString()));
    }

    /** The mark belongs under the character after the @. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "name = @“Fri”                  | “ is not a plain quote; use straight quotes",
                "name = \"Fri@”                 | ” is not a plain quote",
                "name = @\"Fri                  | no closing quote",
                "name = @True                   | write true",
                "name = @yes                    | write true or false",
                "name = 0@,5 # “half”           | a fraction with a point, as in 0.5",
                "name = {a = 20@,000}           | write 20000 with none",
                "name = @.5                     | write 0.5",
                "name = 50@%                    | remove the %",
                "name = @Bob's rules            | write \"Bob's rules\"",
                "name = [\"a\", @b, c]          | write \"b\"",
                "extends = \"C:@\\Users\\a.toml\" | \"C:/Users/a.toml\"",
                "extends = \"my@\\base.toml\"   | \"my/base.toml\"",
                "name@: \"a\"                   | a key takes =",
                "name@\u00A0= \"a\"             | U+00A0 (no-break space)",
                "name =@                        | the value is missing",
                "@é = 1                         | Unexpected 'é'"
            })
    void aSlipIsMarkedAndSaysHowToWriteIt(String marked, String advice) throws Exception {
        String line = marked.replace("@", "");
        int place = marked.indexOf('@');
        assertThat(refusalOfRules("\uFEFFabout = \"“fine”\"\r\n" + line + "\r\n")
                        .faults()
                        .get(0)
                        .lines())
                .satisfiesExactly(
                        words -> assertThat(words).contains("a.toml:2:" + (place + 1) + ": ", advice),
                        text -> assertThat(text).isEqualTo("  | " + line),
                        mark -> assertThat(mark).isEqualTo("  | " + " ".repeat(place) + "^"));
    }

    @Test
    void aFenceOrAnOldLineEndIsNamedAsSuch() throws Exception {
        assertThat(refusalOfRules("```toml\nname = \"a\"\n```\n").faults())
                .hasSize(2)
                .allMatch(fault -> fault.contains(":1: ``` only marks code"));
        assertThat(refusalOfRules("[turn]\rshots = 2\rseconds = 9\r"))
                .hasMessageContaining("a.toml:1:7: this line ends in CR alone");
    }

    @Test
    void aPackListsEachSlipWithItsOwnMarkWhateverTheKindOfFile() throws Exception {
        Path pack = folder.resolve("pack");
        ExamplePack.write(pack);
        List<Path> files;
        try (Stream<Path> all = Files.walk(pack)) {
            files = all.filter(file -> file.toString().endsWith(".toml") && !file.endsWith(Pack.MANIFEST))
                    .toList();
        }
        for (Path file : files) {
            Files.writeString(file, "slip = True\n" + Files.readString(file));
        }
        FaultList faults = new FaultList();
        PackGameplayChecks.run(Manifest.of(StoredPack.open(pack)), faults);
        assertThat(assertThrows(BadInputException.class, faults::refuseIfAny).faults())
                .isNotEmpty()
                .hasSameSizeAs(files)
                .allSatisfy(fault -> assertThat(fault).endsWith("write true\n  | slip = True\n  |        ^"));

        Files.writeString(pack.resolve(Pack.MANIFEST), "name = “Mine”");
        assertThatThrownBy(() -> Manifest.of(StoredPack.open(pack)))
                .hasMessageEndingWith("  | name = “Mine”\n  |        ^");
    }
}
