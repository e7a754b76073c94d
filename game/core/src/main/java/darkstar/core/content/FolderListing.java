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

/** The two things that every folder of the player's needs. */
public final class FolderListing {
    @FunctionalInterface
    public interface Writing {
        void to(Path draft) throws IOException;
    }

    private FolderListing() {}

    /** By name. A folder that is missing or unreadable has none. */
    public static List<Path> list(Path folder, Predicate<Path> wanted) {
        return Stream.of(Objects.requireNonNullElse(folder.toFile().listFiles(), new File[0]))
                .map(File::toPath)
                .filter(wanted)
                .sorted()
                .toList();
    }

    /** Whether it is a file whose name ends so, in capitals or not. */
    public static boolean isFile(Path path, String extension) {
        return Files.isRegularFile(path)
                && path.toString().toLowerCase(Locale.ROOT).endsWith(extension);
    }

    /** An older file is replaced in one step, and only by a whole one. */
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
