package darkstar.client.storage;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.exc.InvalidFormatException;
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
    private static final int MOST_BYTES = 1 << 20;

    private final Path file;
    private T value;
    private @Nullable String trouble;

    /** What the file leaves out is taken from {@code defaults}. */
    public JsonFile(Path file, Class<T> type, T defaults) {
        this.file = file;
        value = defaults;
        try (InputStream stream = Files.newInputStream(file)) {
            JsonNode merged = Json.MAPPER
                    .readerForUpdating(Json.MAPPER.valueToTree(defaults))
                    .readValue(stream.readNBytes(MOST_BYTES));
            value = requireNonNull(Json.MAPPER.treeToValue(merged, type));
        } catch (JacksonException e) {
            setAside(e);
        } catch (IOException e) {
            if (Files.exists(file)) {
                report(file + " can't be read (" + FileErrorText.describe(e) + "), so the defaults are used.");
            }
        }
    }

    public T get() {
        return value;
    }

    /** The change applies even if it cannot be written. The file is replaced in one step, so no crash leaves half of one. */
    public void change(UnaryOperator<T> change) {
        T next = change.apply(value);
        if (next.equals(value)) {
            return;
        }
        value = next;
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
            report(damaged + "It could not be set aside (" + FileErrorText.describe(e) + ").");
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
        return fault instanceof JsonMappingException mapping
                        && !mapping.getPath().isEmpty()
                ? "a value is missing, or of the wrong kind"
                : "it is not plain JSON, which has no comments and no comma after a last item";
    }

    private void report(String message) {
        trouble = TextSanitiser.oneLine(message);
        Logger.warn("{}", trouble);
    }
}
