package darkstar.client.lab;

import darkstar.core.content.BadInputException;
import darkstar.core.content.Barrage;
import darkstar.core.content.PlayerBarrageFolder;
import darkstar.core.content.TextSanitiser;
import darkstar.danmaku.Figures;
import darkstar.danmaku.Rehearsal;
import darkstar.danmaku.pattern.Pattern;
import darkstar.danmaku.pattern.PatternException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import org.tinylog.Logger;

/** A pattern on the lab's list. One that is a file follows that file, and keeps its last good version. */
final class LabPattern {
    private static final int TRIAL_TICKS = 300;
    private static final int MOST_WARNINGS = 3;

    final String name;
    private final String about;
    private final @Nullable Path file;
    private @Nullable Pattern pattern;
    private @Nullable String problem;

    /** The file's time and size when it was last read. */
    private List<Long> stamp = List.of();

    LabPattern(Barrage builtIn) {
        name = builtIn.name();
        about = builtIn.about();
        pattern = builtIn.pattern();
        file = null;
    }

    LabPattern(Path file) {
        this.file = file;
        name = TextSanitiser.oneLine(String.valueOf(file.getFileName()));
        about = TextSanitiser.oneLine(file.toString());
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
            Pattern read = PlayerBarrageFolder.read(file).pattern();
            // Some faults show only as it plays.
            Figures.of(read, TRIAL_TICKS, 0.5f, OptionalDouble.empty());
            pattern = read;
            problem = null;
            Logger.info("Lab: read {}", name);
        } catch (BadInputException | PatternException e) {
            problem = e instanceof PatternException fault
                    ? fault.in(name)
                    : String.valueOf(e.getMessage()).replace(about, name);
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
        return file == null ? about : "Reloads when you save " + about;
    }

    Optional<Pattern> pattern() {
        return Optional.ofNullable(pattern);
    }

    /** The first few warnings of the version that is playing, a line for each. It is empty if there are none. */
    String warnings(Rehearsal playing) {
        List<String> all = new ArrayList<>();
        playing.limitWarning().ifPresent(warning -> all.add(warning.in(name)));
        all.addAll(pattern == null ? List.of() : pattern.warnings(name));
        if (all.size() <= MOST_WARNINGS) {
            return String.join("\n", all);
        }
        return String.join("\n", all.subList(0, MOST_WARNINGS)) + "\nAnd " + (all.size() - MOST_WARNINGS)
                + " more, which darkstar pattern check lists.";
    }

    Optional<String> problem() {
        return Optional.ofNullable(problem);
    }
}
