package darkstar.core.rules;

import darkstar.core.content.BadInputException;
import darkstar.core.content.Content;
import darkstar.core.content.FileTrouble;
import darkstar.core.content.PlainText;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Where players keep their own rules files. */
public record RulesFolder(Path folder) {
    private static final String EXTENSION = ".toml";

    /** By name. A folder that is missing or unreadable has none. */
    public List<Path> files() {
        File[] files = folder.toFile()
                .listFiles(file -> file.isFile() && file.getName().endsWith(EXTENSION));
        return Stream.of(Objects.requireNonNullElse(files, new File[0]))
                .map(File::toPath)
                .sorted()
                .toList();
    }

    public Path pathFor(String name) {
        return PlainText.fileIn(folder, name, EXTENSION);
    }

    /** Writes a short file under the rules' name. An older one is replaced only once the new one is whole. */
    public Path save(Rules rules, Content content) throws BadInputException {
        Path path = pathFor(rules.name());
        try {
            Path draft = Files.createDirectories(folder)
                    .resolve(ProcessHandle.current().pid() + ".tmp");
            try {
                return Files.move(
                        Files.writeString(draft, RulesText.shortFile(rules, content)),
                        path,
                        StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException e) {
            throw new BadInputException(
                    path + ": can't be written (" + FileTrouble.describe(e)
                            + "); make room, or check the folder's permissions",
                    e);
        }
    }
}
