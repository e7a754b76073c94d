package darkstar.client.cli;

import darkstar.client.app.FailureMessageBox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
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
        String java = javaOptions(system);
        List<String> options = new ArrayList<>();
        BiConsumer<String, Object> option = (name, value) -> options.addAll(List.of(name, value.toString()));
        option.accept("--type", "app-image");
        option.accept("--name", "Darkstar");
        option.accept("--app-version", arguments[0]);
        option.accept("--description", "A 3D turn-based artillery duel round a dying star");
        option.accept("--icon", "packaging/icon." + icon);
        option.accept("--input", input);
        option.accept("--main-jar", "darkstar.jar");
        option.accept("--add-modules", MODULES);
        option.accept("--java-options", java + " -D" + FailureMessageBox.PROPERTY + "=true");
        option.accept("--dest", app);
        // A Windows program either has a console or cannot print, so commands need a launcher of their own.
        if (system.startsWith("Windows")) {
            Path launcher = Path.of("target", "console-launcher.properties");
            Files.write(launcher, List.of("win-console=true", "java-options=" + java));
            option.accept("--add-launcher", "darkstar-console=" + launcher);
        }
        int code = ToolProvider.findFirst("jpackage")
                .orElseThrow()
                .run(System.out, System.err, options.toArray(String[]::new));
        delete(input);
        System.exit(code);
    }

    private static String javaOptions(String system) throws IOException {
        String shared = Files.readAllLines(Path.of("packaging", "jvm.options")).stream()
                .filter(line -> line.startsWith("-"))
                .collect(Collectors.joining(" "));
        return system.startsWith("Mac") ? shared + " -XstartOnFirstThread" : shared;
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
