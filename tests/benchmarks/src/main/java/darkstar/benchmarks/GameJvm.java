package darkstar.benchmarks;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Starts a class of the benchmarks' in a JVM that has the game's own options. */
final class GameJvm {
    private GameJvm() {}

    static List<String> command(Class<?> main) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "@" + Path.of(System.getProperty("darkstar.root"), "packaging", "jvm.options"),
                "--add-exports=java.base/jdk.internal.misc=ALL-UNNAMED",
                "-cp",
                System.getProperty("java.class.path"),
                main.getName()));
        if (System.getProperty("os.name").startsWith("Mac")) {
            command.add(1, "-XstartOnFirstThread");
        }
        return command;
    }
}
