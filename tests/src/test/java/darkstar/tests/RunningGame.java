package darkstar.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The packaged game in a window on a virtual display. Its log says what it has done. */
final class RunningGame implements AutoCloseable {
    /** A widget's name, how many widgets its form has, and the widget's centre. */
    private static final Pattern FOCUS = Pattern.compile("(.*) \\(\\d+ of (\\d+), at (\\d+),(\\d+)\\)");

    private final VirtualDisplay display;
    private final Process process;
    private final Path log;
    private final Path output;

    RunningGame(VirtualDisplay display, Path home, String... arguments) throws Exception {
        this(display, home, GameProcess.of(home, arguments));
    }

    RunningGame(VirtualDisplay display, Path home, ProcessBuilder program) throws Exception {
        this.display = display;
        int earlierRuns = 0;
        while (Files.exists(home.resolve("logs/darkstar-" + earlierRuns + ".log"))) {
            earlierRuns++;
        }
        log = home.resolve("logs/darkstar-" + earlierRuns + ".log");
        output = home.resolve("output.txt");
        process = display.attach(program)
                .redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start();
        await("the window", () -> !logged("Java ").isEmpty() || (!process.isAlive() && process.exitValue() == 3));
        if (!process.isAlive()) {
            TestEnvironment.skipForLackOf(output());
        }
        // With no window manager, keys go to the window under the pointer.
        display.xdotool("mousemove", 640, 20);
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
        long deadline = System.nanoTime() + TestEnvironment.TIMEOUT.toNanos();
        for (boolean alive = true; !condition.call(); alive = process.isAlive()) {
            assertThat(alive && System.nanoTime() < deadline)
                    .as("waiting for %s\n%s\n%s", what, logged(""), output())
                    .isTrue();
            Thread.sleep(15);
        }
    }

    /** Has the first match's draft made for both pilots, which begins its first turn. */
    void skipDraft() throws Exception {
        awaitLog("Draft", 1);
        display.press("f");
        awaitLog("The draft is done", 1);
    }

    void awaitLog(String prefix, int times) throws Exception {
        await(prefix, () -> logged(prefix).size() >= times);
    }

    /** Finds a widget by the start of its name, and presses Enter on it. */
    void choose(String name) throws Exception {
        focus(name);
        display.press("Return");
    }

    /** Finds a widget by the start of its name, and clicks its centre. */
    void click(String name) throws Exception {
        Matcher widget = tabTo(name);
        display.click(Integer.parseInt(widget.group(3)), Integer.parseInt(widget.group(4)));
    }

    void focus(String name) throws Exception {
        tabTo(name);
    }

    /** Presses Tab until the log says that the widget has the focus, and fails once every widget has had it. */
    private Matcher tabTo(String name) throws Exception {
        List<String> seen = new ArrayList<>();
        while (true) {
            int moves = logged("Focus: ").size();
            display.press("Tab");
            awaitLog("Focus: ", moves + 1);
            Matcher widget = FOCUS.matcher(logged("Focus: ").get(moves));
            assertThat(widget.matches()).as("%s", widget).isTrue();
            if (widget.group(1).startsWith(name)) {
                return widget;
            }
            seen.add(widget.group(1));
            assertThat(seen).as("the widgets, with no %s", name).hasSizeLessThan(Integer.parseInt(widget.group(2)));
        }
    }

    /** Freezes the game for a moment, so that its next frame is a long one. */
    void suspend(int milliseconds) throws Exception {
        GameProcess.run(new ProcessBuilder(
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

    /** Kills the game, with no chance to tidy up. */
    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
