package darkstar.client.lab;

import darkstar.core.content.BadInputException;
import darkstar.core.content.Barrage;
import darkstar.core.content.PatternFolder;
import darkstar.core.content.PlainText;
import darkstar.danmaku.pattern.Pattern;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tinylog.Logger;

/** A pattern on the lab's list. One that is a file follows that file, and keeps its last good version. */
final class Exhibit {
    final String name;
    private final String about;
    private final @Nullable Path file;
    private @Nullable Pattern pattern;
    private @Nullable String problem;

    /** The file's time and size when it was last read. */
    private List<Long> stamp = List.of();

    Exhibit(Barrage builtIn) {
        name = builtIn.name();
        about = builtIn.about();
        pattern = builtIn.pattern();
        file = null;
    }

    Exhibit(Path file) {
        this.file = file;
        name = PlainText.oneLine(String.valueOf(file.getFileName()));
        about = PlainText.oneLine(file.toString());
    }

    /** Reads the file if it has changed, and says whether that gave a new version. */
    boolean refresh() {
        if (file == null) {
            return false;
        }
        List<Long> now = List.of(file.toFile().lastModified(), file.toFile().length());
        if (now.equals(stamp)) {
            return false;
        }
        stamp = now;
        try {
            pattern = PatternFolder.read(file).pattern();
            problem = null;
            Logger.info("Lab: read {}", name);
        } catch (BadInputException e) {
            problem = String.valueOf(e.getMessage()).replace(about, name);
            Logger.info("Lab: refused {}", problem);
        }
        return problem == null;
    }

    boolean isOf(Path path) {
        return path.equals(file);
    }

    boolean isFile() {
        return file != null;
    }

    String about() {
        return about;
    }

    Optional<Pattern> pattern() {
        return Optional.ofNullable(pattern);
    }

    Optional<String> problem() {
        return Optional.ofNullable(problem);
    }
}
