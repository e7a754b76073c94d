package darkstar.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** What tests need of the machine, and how they run the packaged game on it. */
final class Machine {
    static final Path ROOT = Path.of(System.getProperty("darkstar.root"));

    static final String JAR = ROOT.resolve("target/darkstar.jar").toString();

    /** Far longer than anything should take. It only keeps a broken test from hanging. */
    static final Duration PATIENCE = Duration.ofMinutes(2);

    record Run(int code, String out, String err) {
        JsonNode json() throws IOException {
            return new ObjectMapper().readTree(out);
        }
    }

    private Machine() {}

    /** Skips the test, or fails it where {@code CI} is set. */
    static void lack(String what) {
        assertThat(System.getenv("CI")).as("CI is set, but %s", what).isNull();
        System.err.println("Skipping a test: " + what);
        abort(what);
    }

    static void require(String program) {
        if (Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                .noneMatch(folder -> Files.isExecutable(Path.of(folder, program)))) {
            lack(program + " is not installed");
        }
    }

    /** The game with no display, keeping its files under {@code home} and running there. */
    static ProcessBuilder game(Path home, String... arguments) {
        return java(
                home,
                Stream.concat(Stream.of("-jar", JAR), Stream.of(arguments)).toArray(String[]::new));
    }

    /** One of the tests' own programs, with the game on its class path. */
    static ProcessBuilder helper(Path home, Class<?> main, String... arguments) {
        String classes = JAR + File.pathSeparator + ROOT.resolve("tests/target/test-classes");
        return java(
                home,
                Stream.concat(
                                Stream.of(
                                        "--add-exports=java.base/jdk.internal.misc=ALL-UNNAMED",
                                        "-cp",
                                        classes,
                                        main.getName()),
                                Stream.of(arguments))
                        .toArray(String[]::new));
    }

    static ProcessBuilder java(Path home, String... arguments) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(), "-Xmx256m", "-XX:+UseSerialGC"));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command).directory(home.toFile());
        Map<String, String> environment = builder.environment();
        environment.keySet().removeAll(List.of("DISPLAY", "WAYLAND_DISPLAY"));
        environment.put("DARKSTAR_HOME", home.toString());
        environment.put("LC_ALL", "C.UTF-8");
        environment.put("MESA_GL_VERSION_OVERRIDE", "3.3");
        environment.put("MESA_GLSL_VERSION_OVERRIDE", "330");
        return builder;
    }

    static Run run(ProcessBuilder builder) throws IOException, InterruptedException {
        Path out = Files.createTempFile("darkstar", ".out");
        Path err = Files.createTempFile("darkstar", ".err");
        Process process =
                builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
        try {
            assertThat(process.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS))
                    .as("%s ends", builder.command())
                    .isTrue();
            return new Run(process.exitValue(), Files.readString(out), Files.readString(err));
        } finally {
            process.destroyForcibly();
            Files.delete(out);
            Files.delete(err);
        }
    }
}
