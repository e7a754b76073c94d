package darkstar.core.save;

import darkstar.core.content.BadInputException;
import darkstar.core.content.FileErrorText;
import darkstar.core.content.FolderFiles;
import darkstar.core.content.TextSanitiser;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** A folder of saves. */
public record SaveFolder(Path folder) {
    private static final String EXTENSION = ".jsonl";

    private static final DateTimeFormatter STAMP = DateTimeFormatter.ofPattern("yyyy-MM-dd HH.mm", Locale.ROOT);

    /** What a match that starts now is called, until its players rename it. */
    public static String usualName(SaveHeader header) {
        return STAMP.format(header.started().atZone(ZoneId.systemDefault())) + " " + header.title();
    }

    public static String nameOf(Path save) {
        return TextSanitiser.oneLine(String.valueOf(save.getFileName()).replaceFirst("(?i)\\" + EXTENSION + "$", ""));
    }

    /** The most recently played first. A folder that is missing or unreadable has none. */
    public List<Path> saves() {
        // Times are read once, as a running game may be changing them.
        return FolderFiles.list(folder, file -> FolderFiles.isFile(file, EXTENSION)).stream()
                .map(file -> Map.entry(file.toFile().lastModified(), file))
                .sorted(Map.Entry.<Long, Path>comparingByKey()
                        .thenComparing(Map.Entry.comparingByValue())
                        .reversed())
                .map(Map.Entry::getValue)
                .toList();
    }

    /** The one played last, passing over any file that cannot be opened. */
    public Optional<Path> latest() {
        return saves().stream().filter(save -> holds(save, recording -> true)).findFirst();
    }

    /** The latest save that has more to play. */
    public Optional<Path> latestUnfinished() {
        List<SaveOutline> newer = new ArrayList<>();
        for (Path save : saves()) {
            Optional<SaveOutline> outline = SaveOutline.read(save);
            boolean mayGoOn = outline.filter(
                            match -> !match.isSettled() && newer.stream().noneMatch(next -> next.follows(match)))
                    .isPresent();
            if (mayGoOn && holds(save, this::hasMoreToPlay)) {
                return Optional.of(save);
            }
            outline.filter(match -> match.series().played() > 0).ifPresent(newer::add);
        }
        return Optional.empty();
    }

    /** Whether a match is under way, or its series waits for a next match that has not been started. */
    public boolean hasMoreToPlay(Recording recording) {
        return !recording.isSettled() && sequelTo(recording).isEmpty();
    }

    /** The save that holds the next match of a finished match's series. */
    public Optional<Path> sequelTo(Recording recording) {
        if (recording.outcome().isEmpty() || recording.isSettled()) {
            return Optional.empty();
        }
        SaveHeader next = recording.rematch().header();
        // The loser may have picked any arena, so the modes are not compared.
        Predicate<Recording> isNext =
                other -> other.header().setup().inMode(next.setup().mode()).equals(next.setup())
                        && other.header().players().equals(next.players())
                        && other.header().series().equals(next.series());
        return saves().stream()
                .filter(save -> SaveOutline.read(save)
                        .filter(other -> other.seed() == next.setup().seed())
                        .isPresent())
                .filter(save -> holds(save, isNext))
                .findFirst();
    }

    /** Returns the new path. It refuses a name that is taken, and a save that is being played. */
    public Path rename(Path save, String name) throws BadInputException {
        try {
            requireIdle(save);
            Path renamed = pathFor(name, 1);
            // Where names ignore case, a plain move takes "final" and "Final" for one file, and does nothing.
            // So the save goes by way of a free name, under which it is still listed if the game stops half way.
            boolean onlyCaseDiffers = nameOf(renamed).equalsIgnoreCase(nameOf(save))
                    && Files.exists(renamed)
                    && Files.isSameFile(save, renamed);
            return Files.move(onlyCaseDiffers ? Files.move(save, freePathFor(name)) : save, renamed);
        } catch (FileAlreadyExistsException e) {
            throw new BadInputException("Another save has that name. Choose a different one.", e);
        } catch (IOException e) {
            throw new BadInputException("The save could not be renamed (" + FileErrorText.describe(e) + ").", e);
        }
    }

    /**
     * Moves the save of a match that was restarted into a folder within this one, where it is kept but is neither listed nor
     * continued. A save from elsewhere stays where it is.
     */
    public void setAsideRestarted(Path save) throws IOException {
        if (folder.equals(save.getParent()) && Files.exists(save)) {
            SaveFolder restarted = new SaveFolder(Files.createDirectories(folder.resolve("restarted")));
            Files.move(save, restarted.freePathFor(nameOf(save)));
        }
    }

    public void delete(Path save) throws BadInputException {
        try {
            requireIdle(save);
            Files.delete(save);
        } catch (IOException e) {
            throw new BadInputException("The save could not be deleted (" + FileErrorText.describe(e) + ").", e);
        }
    }

    private Path freePathFor(String name) {
        int copy = 1;
        while (Files.exists(pathFor(name, copy))) {
            copy++;
        }
        return pathFor(name, copy);
    }

    Path pathFor(String name, int copy) {
        return TextSanitiser.fileIn(folder, name, (copy == 1 ? "" : " (" + copy + ")") + EXTENSION);
    }

    private static boolean holds(Path save, Predicate<Recording> wanted) {
        try {
            return wanted.test(LoadedSave.read(save).recording());
        } catch (BadInputException e) {
            return false;
        }
    }

    private static void requireIdle(Path save) throws IOException, BadInputException {
        if (Files.isWritable(save)) {
            LockedSaveFile.open(save).close();
        }
    }
}
