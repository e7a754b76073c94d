package darkstar.core.rules;

import darkstar.core.content.BadInputException;
import darkstar.core.content.Content;
import darkstar.core.content.FileErrorText;
import darkstar.core.content.FolderFiles;
import darkstar.core.content.TextSanitiser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Where players keep their own rules files. */
public record RulesFolder(Path folder) {
    private static final String EXTENSION = ".toml";

    /** The rules files, sorted by name. The list is empty if the folder is missing or unreadable. */
    public List<Path> files() {
        return FolderFiles.list(folder, file -> FolderFiles.isFile(file, EXTENSION));
    }

    public Path pathFor(String name) {
        return TextSanitiser.fileIn(folder, name, EXTENSION);
    }

    /** Writes a short file under the rules' name. An older one is replaced only once the new one is whole. */
    public Path save(Rules rules, Content content) throws BadInputException {
        Path path = pathFor(rules.name());
        try {
            Files.createDirectories(folder);
            String text = RulesText.shortFile(rules, content);
            return FolderFiles.replace(path, draft -> Files.writeString(draft, text));
        } catch (IOException e) {
            throw new BadInputException(
                    path + ": can't be written (" + FileErrorText.describe(e)
                            + "); make room, or check the folder's permissions",
                    e);
        }
    }
}
