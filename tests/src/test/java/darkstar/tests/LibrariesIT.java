package darkstar.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each example in the manual's page on the libraries runs, and prints what its last comment says. */
class LibrariesIT {
    @TempDir
    Path home;

    static Stream<String> examples() throws IOException {
        return java.util.regex.Pattern.compile("(?s)```java\n(.*?)```")
                .matcher(Files.readString(TestEnvironment.ROOT.resolve("docs/programmers/libraries.md")))
                .results()
                .map(example -> example.group(1));
    }

    @ParameterizedTest(name = "example {index}")
    @MethodSource("examples")
    void anExampleRuns(String source) throws Exception {
        CommandResult run = GameProcess.run(GameProcess.java(
                home,
                "-cp",
                GameProcess.JAR,
                Files.writeString(home.resolve("Example.java"), source).toString()));
        if (run.err().contains("OpenGL 3.3 is not available")) {
            TestEnvironment.skipForLackOf(run.err());
        }
        assertThat(run.out().strip())
                .as(run.err())
                .isEqualTo(source.substring(source.lastIndexOf("// ") + 3)
                        .lines()
                        .findFirst()
                        .orElseThrow());
    }
}
