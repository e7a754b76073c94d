package darkstar.client.export;

import darkstar.core.content.TextSanitiser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.stream.IntStream;

/** Where the window's clips and screenshots go. */
public record ClipsFolder(Path folder) {
    private static final int LONGEST_NAME = 58;
    private static final DateTimeFormatter STAMP = DateTimeFormatter.ofPattern("yyyy-MM-dd HH.mm", Locale.ROOT);

    /** A name that starts with the time, and that no file has. */
    Path freshFile(String title, String extension) {
        String whole = STAMP.format(LocalDateTime.now(ZoneId.systemDefault())) + " " + title;
        // A file's name is short, and is cut at the end of a word.
        String name = whole.length() <= LONGEST_NAME ? whole : whole.substring(0, whole.lastIndexOf(' ', LONGEST_NAME));
        return IntStream.iterate(1, copy -> copy + 1)
                .mapToObj(copy ->
                        TextSanitiser.fileIn(folder, name, (copy == 1 ? "" : " (" + copy + ")") + "." + extension))
                .filter(file -> !Files.exists(file))
                .findFirst()
                .orElseThrow();
    }

    /** Opens it in the system's file manager. AWT's way to do this would contend with GLFW for the first thread on macOS. */
    void reveal() throws IOException {
        String system = System.getProperty("os.name");
        String program = system.startsWith("Windows") ? "explorer" : system.startsWith("Mac") ? "open" : "xdg-open";
        new ProcessBuilder(program, folder.toAbsolutePath().toString())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
    }
}
