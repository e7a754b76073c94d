package darkstar.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Runs the packaged game as a process of its own. */
final class GameProcess {
    static final String JAR =
            TestEnvironment.ROOT.resolve("target/darkstar.jar").toString();

    private static final String NATIVES_PROPERTY = "org.lwjgl.system.SharedLibraryExtractPath";

    /** A game may unpack LWJGL's libraries while this JVM or the other fork does, so it has a folder of its own. */
    private static final String NATIVES_FOLDER =
            System.getProperty(
                            NATIVES_PROPERTY,
                            TestEnvironment.ROOT.resolve("tests/target/natives").toString()) + "-game";

    private GameProcess() {}

    /** The game with no display, keeping its files under {@code home} and running there. */
    static ProcessBuilder of(Path home, String... arguments) {
        return java(
                home,
                Stream.concat(Stream.of("-jar", JAR), Stream.of(arguments)).toArray(String[]::new));
    }

    /** One of the tests' own programs, with the game on its class path. */
    static ProcessBuilder withMain(Path home, Class<?> main, String... arguments) {
        String classes = JAR + File.pathSeparator + TestEnvironment.ROOT.resolve("tests/target/test-classes");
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

    /** The heap is small, and the JIT is the quick one, since no run is long enough to repay the other. */
    static ProcessBuilder java(Path home, String... arguments) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx256m",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-D" + NATIVES_PROPERTY + "=" + NATIVES_FOLDER));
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

    static CommandResult run(ProcessBuilder builder) throws IOException, InterruptedException {
        Path out = Files.createTempFile("darkstar", ".out");
        Path err = Files.createTempFile("darkstar", ".err");
        Process process =
                builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
        try {
            assertThat(process.waitFor(TestEnvironment.TIMEOUT.toSeconds(), TimeUnit.SECONDS))
                    .as("%s ends", builder.command())
                    .isTrue();
            return new CommandResult(process.exitValue(), Files.readString(out), Files.readString(err));
        } finally {
            process.destroyForcibly();
            Files.delete(out);
            Files.delete(err);
        }
    }
}
