package darkstar.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;

/** The packaged game in a window on a desk. Its log says what it has done. */
final class RunningGame implements AutoCloseable {
    private final Process process;
    private final Path log;
    private final Path output;

    RunningGame(Desk desk, Path home, String... arguments) throws Exception {
        this(desk, home, Machine.game(home, arguments));
    }

    RunningGame(Desk desk, Path home, ProcessBuilder program) throws Exception {
        int earlierRuns = 0;
        while (Files.exists(home.resolve("logs/darkstar-" + earlierRuns + ".log"))) {
            earlierRuns++;
        }
        log = home.resolve("logs/darkstar-" + earlierRuns + ".log");
        output = home.resolve("output.txt");
        process = desk.seat(program)
                .redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start();
        await("the window", () -> !logged("Java ").isEmpty() || (!process.isAlive() && process.exitValue() == 3));
        if (!process.isAlive()) {
            Machine.lack(output());
        }
        // With no window manager, keys go to the window under the pointer.
        desk.xdotool("mousemove", 640, 20);
    }

    /** What follows {@code prefix} in each complete line of the log that starts with it. */
    List<String> logged(String prefix) throws IOException {
        String text = Files.exists(log) ? Files.readString(log) : "";
        String marker = " INFO " + prefix;
        return text.substring(0, text.lastIndexOf('\n') + 1)
                .lines()
                .filter(line -> line.contains(marker))
                .map(line -> line.substring(line.indexOf(marker) + marker.length()))
                .toList();
    }

    void await(String what, Callable<Boolean> condition) throws Exception {
        long deadline = System.nanoTime() + Machine.PATIENCE.toNanos();
        for (boolean alive = true; !condition.call(); alive = process.isAlive()) {
            assertThat(alive && System.nanoTime() < deadline)
                    .as("waiting for %s\n%s\n%s", what, logged(""), output())
                    .isTrue();
            Thread.sleep(30);
        }
    }

    void awaitLog(String prefix, int times) throws Exception {
        await(prefix, () -> logged(prefix).size() >= times);
    }

    /** Freezes it for a moment, so that its next frame is a long one. */
    void stutter(int milliseconds) throws Exception {
        Machine.run(new ProcessBuilder(
                "sh",
                "-c",
                "kill -STOP $0; sleep $1; kill -CONT $0",
                String.valueOf(process.pid()),
                String.valueOf(milliseconds / 1000.0)));
    }

    int exitCode() throws Exception {
        await("the game to quit", () -> !process.isAlive());
        return process.exitValue();
    }

    String output() throws IOException {
        return Files.readString(output);
    }

    /** Kills it, with no chance to tidy up. */
    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
