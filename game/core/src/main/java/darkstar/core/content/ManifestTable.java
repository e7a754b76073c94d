package darkstar.core.content;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tomlj.TomlArray;
import org.tomlj.TomlPosition;
import org.tomlj.TomlTable;

/** One table of a manifest. A wrong value is reported and replaced by a default, so that reading goes on to the next fault. */
final class ManifestTable {
    private final Pack pack;
    private final TomlTable table;
    private final TomlPosition start;
    private final List<Problem> problems;
    private final List<String> known = new ArrayList<>();

    record Problem(TomlPosition at, String message) {}

    ManifestTable(Pack pack, TomlTable table, TomlPosition start, List<Problem> problems) {
        this.pack = pack;
        this.table = table;
        this.start = start;
        this.problems = problems;
    }

    /** Reads a text value. The key is required if {@code otherwise} is null. */
    String text(String key, int longest, @Nullable String otherwise) {
        Object value = get(key);
        if (value instanceof String text
                && text.codePointCount(0, text.length()) <= longest
                && !(otherwise == null && text.isBlank())) {
            return PlainText.oneLine(text);
        } else if (value != null) {
            report(key, key + " must be text in quotes, of 1 to " + longest + " characters");
        } else if (otherwise == null) {
            report(key, key + " is missing; add " + key + " = \"…\"");
        }
        return otherwise == null ? "" : otherwise;
    }

    String id(String key) {
        return id(key, text(key, 40, null));
    }

    String id(String key, String id) {
        if (!id.matches("[a-z0-9_-]*")) {
            report(key, "\"" + id + "\" can't be an id; use only a to z, digits, - and _");
        }
        return id;
    }

    float number(String key, float least, float most, float otherwise) {
        Object value = get(key);
        if (value instanceof Number number && number.floatValue() >= least && number.floatValue() <= most) {
            return number.floatValue();
        } else if (value != null) {
            report(key, key + " must be a number from " + plain(least) + " to " + plain(most) + ", without quotes");
        }
        return otherwise;
    }

    int whole(String key, int least, int most, int otherwise) {
        float number = number(key, least, most, otherwise);
        if (number != Math.rint(number)) {
            report(key, key + " must be a whole number");
        }
        return (int) number;
    }

    <T extends Enum<T>> T choice(String key, String word, T[] choices) {
        List<String> words = Stream.of(choices)
                .map(choice -> choice.name().toLowerCase(Locale.ROOT))
                .toList();
        if (!words.contains(word) && !word.isEmpty()) {
            report(key, "\"" + word + "\" is not one of " + String.join(", ", words));
        }
        return choices[Math.max(0, words.indexOf(word))];
    }

    <T> List<T> list(String key, Class<T> type, String example) {
        Object value = get(key);
        if (value instanceof TomlArray array && array.toList().stream().allMatch(type::isInstance)) {
            return array.toList().stream().map(type::cast).toList();
        } else if (value != null) {
            report(key, key + " must be written like " + example);
        }
        return List.of();
    }

    /** Reads each {@code [[key]]}. */
    <T> List<T> each(String key, int most, Function<ManifestTable, T> reader) {
        List<TomlTable> tables = list(key, TomlTable.class, "[[" + key + "]], on a line of its own");
        if (tables.size() > most) {
            report(key, "a pack has at most " + most + " of [[" + key + "]]; take some out");
        }
        List<T> all = new ArrayList<>();
        for (int i = 0; i < Math.min(most, tables.size()); i++) {
            ManifestTable section = new ManifestTable(
                    pack, tables.get(i), requireNonNull(table.getArray(key)).inputPositionOf(i), problems);
            all.add(reader.apply(section));
            section.refuseOtherKeys();
        }
        return List.copyOf(all);
    }

    Asset file(String key) {
        return file(key, text(key, 200, null));
    }

    @Nullable
    Asset optionalFile(String key) {
        String path = text(key, 200, "");
        return path.isEmpty() ? null : file(key, path);
    }

    Asset file(String key, String path) {
        Asset asset = new Asset(pack, path.replace('\\', '/').replaceFirst("^\\./", ""));
        try {
            if (!path.isEmpty()) {
                pack.read(asset.path());
            }
        } catch (IOException e) {
            report(
                    key,
                    path + " can't be read (" + FileErrorText.describe(e)
                            + "); give a path within the pack, spelled as the file is, and not a link");
        }
        return asset;
    }

    String placeOf(String key) {
        return place(pack, positionOf(key));
    }

    static String place(Pack pack, TomlPosition at) {
        return pack.label(Pack.MANIFEST) + ":" + at.line() + ":" + at.column();
    }

    void report(String key, String message) {
        problems.add(new Problem(positionOf(key), message));
    }

    void refuseOtherKeys() {
        table.keySet().stream()
                .filter(key -> !known.contains(key))
                .forEach(key ->
                        report(key, "unknown key \"" + key + "\"; here there can be " + String.join(", ", known)));
    }

    private TomlPosition positionOf(String key) {
        return Objects.requireNonNullElse(table.inputPositionOf(List.of(key)), start);
    }

    private @Nullable Object get(String key) {
        known.add(key);
        return table.get(List.of(key));
    }

    private static String plain(float number) {
        return Float.toString(number).replaceFirst("\\.0$", "");
    }
}
