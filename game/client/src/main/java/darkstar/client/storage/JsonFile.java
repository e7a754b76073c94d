package darkstar.client.storage;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import darkstar.core.content.FileErrorText;
import darkstar.core.content.FolderFiles;
import darkstar.core.content.Json;
import darkstar.core.content.TextSanitiser;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.tinylog.Logger;

/**
 * A value that lives in a small JSON file. A wrong value in it is skipped alone, and what is not understood stays in the file. A
 * file that cannot be read at all is set aside, never lost, and defaults take its place.
 */
public final class JsonFile<T extends Record> {
    private static final int MOST_BYTES = 8 << 20;
    private static final int MOST_NAMED = 3;

    private final Path file;
    private final Class<T> type;

    /** What fills in for the fields that the file leaves out, or null if it must have them all. */
    private final @Nullable T missingFields;

    private T value;
    private @Nullable String trouble;

    /** The file's time when it was last read or written, by which another running game's change is noticed. */
    private long modified;

    /** Whether the file could be neither read nor set aside, so that writing would destroy it. */
    private boolean unread;

    /** What the file leaves out is taken from {@code defaults}. */
    public JsonFile(Path file, Class<T> type, T defaults) {
        this(file, type, defaults, defaults);
    }

    private JsonFile(Path file, Class<T> type, T start, @Nullable T missingFields) {
        this.file = file;
        this.type = type;
        this.missingFields = missingFields;
        value = start;
        read();
    }

    /** For a file that is damaged if it lacks any field, since a default in its place would be a silent loss. */
    public static <T extends Record> JsonFile<T> complete(Path file, Class<T> type, T empty) {
        return new JsonFile<>(file, type, empty, null);
    }

    public T get() {
        return value;
    }

    /** The change applies even if it cannot be written. The file is replaced in one step, so no crash leaves half of one. */
    public void change(UnaryOperator<T> change) {
        if (file.toFile().lastModified() != modified) {
            read();
        }
        T next = change.apply(value);
        boolean changed = !next.equals(value);
        value = next;
        if (!changed || unread) {
            return;
        }
        try {
            Files.createDirectories(requireNonNull(file.getParent()));
            byte[] json = Json.MAPPER.writerWithDefaultPrettyPrinter().writeValueAsBytes(toWrite());
            FolderFiles.replace(
                    file,
                    draft -> Files.write(
                            draft,
                            json,
                            StandardOpenOption.CREATE,
                            StandardOpenOption.TRUNCATE_EXISTING,
                            StandardOpenOption.SYNC));
            modified = file.toFile().lastModified();
        } catch (IOException e) {
            report(file + " can't be written (" + FileErrorText.describe(e)
                    + "), so changes last only until you quit.");
        }
    }

    /** The latest problem with the file, for the player. It is returned only once. */
    public Optional<String> takeTrouble() {
        Optional<String> taken = Optional.ofNullable(trouble);
        trouble = null;
        return taken;
    }

    private void read() {
        unread = false;
        try {
            StoredJson<T> stored = readStored();
            value = stored.value();
            reportSkipped(stored.reasonsForSkipping());
        } catch (JacksonException e) {
            setAside(e);
        } catch (IOException e) {
            unread = Files.exists(file);
            if (unread) {
                report(file + " can't be read (" + FileErrorText.describe(e)
                        + "), so the defaults are used. It is left as it is.");
            }
        }
        modified = file.toFile().lastModified();
    }

    private StoredJson<T> readStored() throws IOException {
        try (InputStream stream = Files.newInputStream(file)) {
            return new StoredJson<>(stream.readNBytes(MOST_BYTES), type, missingFields);
        }
    }

    private JsonNode toWrite() throws IOException {
        return Files.exists(file) ? readStored().changedTo(value) : Json.MAPPER.valueToTree(value);
    }

    private void reportSkipped(List<String> reasons) {
        if (!reasons.isEmpty()) {
            List<String> named = reasons.subList(0, Math.min(MOST_NAMED, reasons.size()));
            int others = reasons.size() - named.size();
            report(file + ": skipped " + String.join("; ", named) + (others > 0 ? "; and " + others + " more" : "")
                    + ". Defaults stand in, and the rest is used. Mend the file, or choose again in the game.");
        }
    }

    private void setAside(JacksonException fault) {
        String damaged = file + " is damaged" + JsonFaultText.place(fault) + " (" + JsonFaultText.cause(fault)
                + "), so the defaults are used. ";
        Path aside = file.resolveSibling(file.getFileName() + ".damaged");
        for (int copy = 2; Files.exists(aside); copy++) {
            aside = file.resolveSibling(file.getFileName() + ".damaged-" + copy);
        }
        try {
            Files.move(file, aside);
            report(damaged + "It is kept as " + aside.getFileName()
                    + ": mend it and give it its old name to have it back.");
        } catch (IOException e) {
            unread = true;
            report(damaged + "It could not be set aside (" + FileErrorText.describe(e) + "), and is left as it is.");
        }
    }

    private void report(String message) {
        trouble = TextSanitiser.oneLine(message);
        Logger.warn("{}", trouble);
    }
}
