package darkstar.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.stream.Stream;

/** What tests need of the build and of the computer that they run on. */
final class TestEnvironment {
    static final Path ROOT = Path.of(System.getProperty("darkstar.root"));

    /** Whether this is the longer run that {@code docs/programmers/testing.md} describes. */
    static final boolean THOROUGH = Boolean.getBoolean("darkstar.thorough");

    /** The timeout is far longer than anything should take, and only keeps a broken test from hanging. */
    static final Duration TIMEOUT = Duration.ofMinutes(4);

    private TestEnvironment() {}

    /** Skips the test, or fails it where {@code CI} is set. */
    static void skipForLackOf(String what) {
        assertThat(System.getenv("CI")).as("CI is set, but %s", what).isNull();
        System.err.println("Skipping a test: " + what);
        abort(what);
    }

    static void require(String program) {
        if (Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                .noneMatch(folder -> Files.isExecutable(Path.of(folder, program)))) {
            skipForLackOf(program + " is not installed");
        }
    }
}
