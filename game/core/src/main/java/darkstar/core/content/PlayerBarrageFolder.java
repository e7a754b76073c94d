package darkstar.core.content;

import darkstar.danmaku.pattern.PatternException;
import darkstar.danmaku.source.PatternFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.apache.commons.io.FilenameUtils;

/** Where players keep their own pattern files. */
public record PlayerBarrageFolder(Path folder) {
    private static final int LONGEST_NAME = 24;

    /** The pattern files, sorted by name. The list is empty if the folder is missing or unreadable. */
    public List<Path> files() {
        return FolderFiles.list(folder, file -> Files.isRegularFile(file) && PatternFiles.isPattern(file.toString()));
    }

    /** Writes a short script to start from, under a name that is free. */
    public Path createFrom(Asset starter) throws BadInputException {
        try {
            Files.createDirectories(folder);
            Path file = folder.resolve("mine.lua");
            for (int copy = 2; Files.exists(file); copy++) {
                file = folder.resolve("mine " + copy + ".lua");
            }
            return Files.write(file, starter.bytes(), StandardOpenOption.CREATE_NEW);
        } catch (IOException e) {
            throw new BadInputException(
                    folder + ": can't be written to (" + FileErrorText.describe(e)
                            + "); make room, or check its permissions",
                    e);
        }
    }

    /** Compiles a pattern file into a barrage that is named after the file. */
    public static Barrage read(Path path) throws BadInputException {
        String file = TextSanitiser.oneLine(String.valueOf(path.getFileName()));
        try (InputStream stream = Files.newInputStream(path)) {
            return new Barrage(
                    "own/" + file,
                    TextSanitiser.shorten(FilenameUtils.removeExtension(file), LONGEST_NAME),
                    "A player's own pattern.",
                    1,
                    PatternFiles.compile(file, stream));
        } catch (PatternException e) {
            throw new BadInputException(e.withLineIn(path.toString()), e);
        } catch (IOException e) {
            throw new BadInputException(
                    TextSanitiser.oneLine(path.toString()) + ": can't be read (" + FileErrorText.describe(e)
                            + "); give the path of a pattern file",
                    e);
        }
    }
}
