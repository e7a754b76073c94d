package darkstar.client.storage;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.exc.InvalidFormatException;
import com.fasterxml.jackson.databind.exc.ValueInstantiationException;
import darkstar.core.content.FileErrorText;
import darkstar.core.content.FolderFiles;
import darkstar.core.content.Json;
import darkstar.core.content.TextSanitiser;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.tinylog.Logger;

/** A value that lives in a small JSON file. A file that cannot be read is set aside, never lost, and defaults take its place. */
public final class JsonFile<T extends Record> {
    private static final int MOST_BYTES = 8 << 20;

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
            byte[] json = Json.MAPPER.writerWithDefaultPrettyPrinter().writeValueAsBytes(value);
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
        try (InputStream stream = Files.newInputStream(file)) {
            byte[] bytes = stream.readNBytes(MOST_BYTES);
            JsonNode json = missingFields == null
                    ? Json.MAPPER.readValue(bytes, JsonNode.class)
                    : Json.MAPPER
                            .readerForUpdating(Json.MAPPER.valueToTree(missingFields))
                            .readValue(bytes);
            ObjectReader reader = Json.MAPPER.reader();
            T read = (missingFields == null
                            ? reader.with(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
                            : reader)
                    .treeToValue(json, type);
            if (read == null) {
                throw new JsonParseException("It is null");
            }
            value = read;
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

    private void setAside(JacksonException fault) {
        String damaged = file + " is damaged" + place(fault) + " (" + cause(fault) + "), so the defaults are used. ";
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

    private static String place(JacksonException fault) {
        if (fault instanceof JsonMappingException mapping && !mapping.getPath().isEmpty()) {
            return mapping.getPath().stream()
                    .map(JsonMappingException.Reference::getFieldName)
                    .filter(Objects::nonNull)
                    .collect(Collectors.joining(".", " in ", ""));
        }
        JsonLocation at = fault.getLocation();
        return at == null || at.getLineNr() < 1 ? "" : " at line " + at.getLineNr() + ", column " + at.getColumnNr();
    }

    private static String cause(JacksonException fault) {
        if (fault instanceof InvalidFormatException wrong) {
            Object[] choices = wrong.getTargetType().getEnumConstants();
            return "\"" + wrong.getValue() + "\" is not "
                    + (choices == null ? "the right kind of value" : "one of " + Arrays.toString(choices));
        }
        if (fault.getCause() instanceof IllegalArgumentException wrong) {
            return String.valueOf(wrong.getMessage());
        }
        if (fault instanceof JsonEOFException || fault.getCause() instanceof JsonEOFException) {
            return "it is cut short";
        }
        return fault instanceof JsonMappingException mapping
                        && (!mapping.getPath().isEmpty() || fault instanceof ValueInstantiationException)
                ? "a value is missing, or of the wrong kind"
                : "it is not plain JSON, which has no comments and no comma after a last item";
    }

    private void report(String message) {
        trouble = TextSanitiser.oneLine(message);
        Logger.warn("{}", trouble);
    }
}
