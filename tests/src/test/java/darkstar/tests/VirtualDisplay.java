package darkstar.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A virtual 1280×720 screen with a keyboard and a mouse: an Xvfb of its own, driven through xdotool. */
final class VirtualDisplay implements AutoCloseable {
    private final Process server;
    private final String name;
    private final Path screen;

    VirtualDisplay(Path folder) throws IOException {
        TestEnvironment.require("Xvfb");
        TestEnvironment.require("xdotool");
        server = new ProcessBuilder(
                        "Xvfb",
                        "-displayfd",
                        "1",
                        "-noreset",
                        "-nolisten",
                        "tcp",
                        "-screen",
                        "0",
                        "1280x720x24",
                        "-fbdir",
                        folder.toString())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        name = ":" + server.inputReader(StandardCharsets.UTF_8).readLine();
        screen = folder.resolve("Xvfb_screen0");
    }

    ProcessBuilder attach(ProcessBuilder program) {
        program.environment().put("DISPLAY", name);
        return program;
    }

    void press(String... keys) throws Exception {
        for (String key : keys) {
            xdotool("key", key);
        }
    }

    void hold(String key, int milliseconds) throws Exception {
        xdotool("keydown", key, "sleep", milliseconds / 1000.0, "keyup", key);
    }

    void click(int x, int y) throws Exception {
        xdotool("mousemove", x, y, "click", 1);
    }

    /** Drags the left button from a part of the screen that has no controls. */
    void drag(int right, int down) throws Exception {
        xdotool("mousemove", 640, 330, "mousedown", 1, "mousemove", 640 + right, 330 + down, "mouseup", 1);
    }

    /** Returns what it prints. */
    String xdotool(Object... words) throws Exception {
        List<String> command = Stream.concat(
                        Stream.of("xdotool"), Stream.of(words).map(String::valueOf))
                .toList();
        CommandResult result = GameProcess.run(attach(new ProcessBuilder(command)));
        assertThat(result.code()).as("%s", command).isZero();
        return result.out();
    }

    /** How many of the screen's pixels have exactly this colour. They are the last part of the server's dump file. */
    long countPixels(int argb) throws IOException {
        byte[] dump = Files.readAllBytes(screen);
        int size = 1280 * 720 * Integer.BYTES;
        IntBuffer pixels = ByteBuffer.wrap(dump, dump.length - size, size)
                .order(ByteOrder.LITTLE_ENDIAN)
                .asIntBuffer();
        return IntStream.range(0, pixels.remaining())
                .filter(i -> ((pixels.get(i) ^ argb) & 0xFFFFFF) == 0)
                .count();
    }

    @Override
    public void close() {
        server.destroy();
        server.onExit().join();
    }
}
