package darkstar.core.content;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Lists and replaces files in the player's folders. */
public final class FolderFiles {
    @FunctionalInterface
    public interface Writing {
        void to(Path draft) throws IOException;
    }

    private FolderFiles() {}

    /** The wanted files, sorted by name. The list is empty if the folder is missing or unreadable. */
    public static List<Path> list(Path folder, Predicate<Path> wanted) {
        return Stream.of(Objects.requireNonNullElse(folder.toFile().listFiles(), new File[0]))
                .map(File::toPath)
                .filter(wanted)
                .sorted()
                .toList();
    }

    /** Whether the path is a file with this extension, in upper or lower case. */
    public static boolean isFile(Path path, String extension) {
        return Files.isRegularFile(path)
                && path.toString().toLowerCase(Locale.ROOT).endsWith(extension);
    }

    /** Writes a temporary file and then renames it, so a failed write leaves any older file intact. */
    public static Path replace(Path file, Writing writing) throws IOException {
        Path draft = file.resolveSibling(".darkstar-" + ProcessHandle.current().pid() + ".tmp");
        try {
            writing.to(draft);
            return Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
