package darkstar.client.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/** Wraps target/darkstar.jar and a Java runtime as an app for this system. {@code mvn package -Dapp} runs it, with the version. */
final class AppPackager {
    /** What jdeps finds, with the charsets that file names and BulletML may need. */
    private static final String MODULES =
            "java.desktop,java.naming,java.scripting,java.sql,jdk.management,jdk.unsupported,jdk.charsets";

    private AppPackager() {}

    public static void main(String[] arguments) throws IOException {
        Path app = Path.of("target", "app");
        Path input = Path.of("target", "app-input");
        delete(app);
        delete(input);
        Files.createDirectories(input);
        for (String file : List.of("target/darkstar.jar", "LICENSE", "THIRD-PARTY.txt")) {
            Files.copy(Path.of(file), input.resolve(Path.of(file).getFileName()));
        }
        String system = System.getProperty("os.name");
        String icon = system.startsWith("Windows") ? "ico" : system.startsWith("Mac") ? "icns" : "png";
        List<String> java = new ArrayList<>(List.of("-Xms32m", "-XX:+UseSerialGC", "-XX:CompileThresholdScaling=4"));
        if (system.startsWith("Mac")) {
            java.add("-XstartOnFirstThread");
        }
        // Dominion uses Unsafe, about which later JDKs warn. Earlier ones reject the switch.
        if (Runtime.version().feature() >= 23) {
            java.add("--sun-misc-unsafe-memory-access=allow");
        }
        String[] options = {
            "--type",
            "app-image",
            "--name",
            "Darkstar",
            "--app-version",
            arguments[0],
            "--description",
            "A 3D turn-based artillery duel round a dying star",
            "--icon",
            "packaging/icon." + icon,
            "--input",
            input.toString(),
            "--main-jar",
            "darkstar.jar",
            "--add-modules",
            MODULES,
            "--java-options",
            String.join(" ", java),
            "--dest",
            app.toString()
        };
        int code = ToolProvider.findFirst("jpackage").orElseThrow().run(System.out, System.err, options);
        delete(input);
        System.exit(code);
    }

    private static void delete(Path folder) throws IOException {
        if (Files.exists(folder)) {
            try (Stream<Path> paths = Files.walk(folder)) {
                for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                    // On Windows the launcher is read-only.
                    path.toFile().setWritable(true);
                    Files.delete(path);
                }
            }
        }
    }
}
