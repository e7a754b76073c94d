package darkstar.core.save;

import darkstar.core.content.BadInputException;
import darkstar.core.content.FileTrouble;
import darkstar.core.content.PlainText;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** A folder of saves. */
public record SaveFolder(Path folder) {
    private static final String EXTENSION = ".jsonl";
    private static final DateTimeFormatter STAMP = DateTimeFormatter.ofPattern("yyyy-MM-dd HH.mm", Locale.ROOT);

    /** What a match that starts now is called, until its players rename it. */
    public static String usualName(Header header) {
        return STAMP.format(header.started().atZone(ZoneId.systemDefault())) + " " + header.title();
    }

    public static String nameOf(Path save) {
        String file = String.valueOf(save.getFileName());
        return PlainText.oneLine(
                file.endsWith(EXTENSION) ? file.substring(0, file.length() - EXTENSION.length()) : file);
    }

    /** The most recently played first. A folder that is missing or unreadable has none. */
    public List<Path> saves() {
        File[] files = folder.toFile()
                .listFiles(file -> file.isFile() && file.getName().endsWith(EXTENSION));
        // Times are read once, as a running game may be changing them.
        return Stream.of(Objects.requireNonNullElse(files, new File[0]))
                .map(file -> Map.entry(file.lastModified(), file.toPath()))
                .sorted(Map.Entry.<Long, Path>comparingByKey()
                        .thenComparing(Map.Entry.comparingByValue())
                        .reversed())
                .map(Map.Entry::getValue)
                .toList();
    }

    /** The one played last, passing over any file that cannot be opened. */
    public Optional<Path> latest() {
        return saves().stream().filter(SaveFolder::opens).findFirst();
    }

    /** Returns the new path. It refuses a name that is taken, and a save that is being played. */
    public Path rename(Path save, String name) throws BadInputException {
        try {
            requireIdle(save);
            return Files.move(save, pathFor(name, 1));
        } catch (FileAlreadyExistsException e) {
            throw new BadInputException("Another save has that name. Choose a different one.", e);
        } catch (IOException e) {
            throw new BadInputException("The save could not be renamed (" + FileTrouble.describe(e) + ").", e);
        }
    }

    public void delete(Path save) throws BadInputException {
        try {
            requireIdle(save);
            Files.delete(save);
        } catch (IOException e) {
            throw new BadInputException("The save could not be deleted (" + FileTrouble.describe(e) + ").", e);
        }
    }

    Path pathFor(String name, int copy) {
        return PlainText.fileIn(folder, name, (copy == 1 ? "" : " (" + copy + ")") + EXTENSION);
    }

    private static boolean opens(Path save) {
        try {
            Save.read(save);
            return true;
        } catch (BadInputException e) {
            return false;
        }
    }

    private static void requireIdle(Path save) throws IOException, BadInputException {
        if (Files.isWritable(save)) {
            SaveFile.open(save).close();
        }
    }
}
