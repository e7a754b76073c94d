package darkstar.core.content;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlPosition;
import org.tomlj.TomlTable;

/** One table of a TOML file. A wrong value is reported and replaced by a default, so that reading goes on to the next fault. */
final class TomlFields {
    private final String label;
    private final TomlSyntax syntax;
    private final TomlTable table;
    private final TomlPosition start;
    private final List<TomlProblem> problems;
    private final List<String> known = new ArrayList<>();

    private TomlFields(
            String label, TomlSyntax syntax, TomlTable table, TomlPosition start, List<TomlProblem> problems) {
        this.label = label;
        this.syntax = syntax;
        this.table = table;
        this.start = start;
        this.problems = problems;
    }

    /** A file's top table. It is refused at once if it is not TOML, or is in a format above {@code newestFormat}. */
    static TomlFields of(Asset file, int newestFormat) throws BadInputException {
        String text = file.text();
        TomlLimits.check(file.label(), file.bytes());
        TomlParseResult toml = Toml.parse(text);
        TomlFields top = new TomlFields(
                file.label(), new TomlSyntax(text), toml, TomlPosition.positionAt(1, 1), new ArrayList<>());
        top.problems.addAll(top.syntax.problems(toml.errors()));
        top.refuseIfFaulty();
        int format = top.whole("format", 1, 1_000_000, 1);
        if (format > newestFormat) {
            top.report(
                    "format",
                    "made in format " + format + ", and this game reads up to format " + newestFormat
                            + "; update Darkstar");
        }
        top.refuseIfFaulty();
        return top;
    }

    /** Lists every problem reported in the file so far, by line. */
    void refuseIfFaulty() throws BadInputException {
        if (!problems.isEmpty()) {
            throw new BadInputException(problems.stream()
                    .sorted(Comparator.comparingInt(problem -> problem.at().line()))
                    .map(problem -> problem.in(label))
                    .collect(Collectors.joining("\n")));
        }
    }

    /** Reads a text value. The key is required if {@code otherwise} is null. */
    String text(String key, int longest, @Nullable String otherwise) {
        Object value = get(key);
        if (value instanceof String text
                && text.codePointCount(0, text.length()) <= longest
                && !(otherwise == null && text.isBlank())) {
            return TextSanitiser.oneLine(text);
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

    /** One number, or the two ends of a range in brackets. */
    Range range(String key, Range limits, Range otherwise) {
        Object value = get(key);
        if (value == null) {
            return otherwise;
        }
        List<Object> ends = value instanceof TomlArray array ? array.toList() : List.of(value, value);
        if (ends.size() == 2 && ends.get(0) instanceof Number least && ends.get(1) instanceof Number most) {
            Range range = new Range(least.floatValue(), most.floatValue());
            if (limits.contains(range)) {
                return range;
            }
        }
        report(
                key,
                key + " must be a number from " + plain(limits.least()) + " to " + plain(limits.most())
                        + " without quotes, or two of them like [" + plain(limits.least()) + ", " + plain(limits.most())
                        + "] with the lesser first");
        return otherwise;
    }

    boolean has(String key) {
        return table.contains(List.of(key));
    }

    boolean isEmptyList(String key) {
        return table.get(List.of(key)) instanceof TomlArray array && array.isEmpty();
    }

    boolean flag(String key, boolean otherwise) {
        Object value = get(key);
        if (value != null && !(value instanceof Boolean)) {
            report(key, key + " must be true or false, without quotes");
        }
        return value instanceof Boolean given ? given : otherwise;
    }

    /** Reads {@code [key]}, as an empty table if there is none. */
    <T> T section(String key, Function<TomlFields, T> reader) {
        Object value = get(key);
        if (value != null && !(value instanceof TomlTable)) {
            report(key, key + " must be a table; write [" + key + "] on a line of its own, with its keys below");
        }
        TomlFields section = new TomlFields(
                label, syntax, value instanceof TomlTable inner ? inner : Toml.parse(""), positionOf(key), problems);
        T read = reader.apply(section);
        section.refuseOtherKeys();
        return read;
    }

    float number(String key, Range limits, float otherwise) {
        return number(key, limits.least(), limits.most(), otherwise);
    }

    /** One text value of each {@code [[key]]}, or "" where it has none. Nothing is reported. */
    List<String> peekEach(String key, String inner) {
        return table.get(List.of(key)) instanceof TomlArray array
                ? array.toList().stream()
                        .map(each ->
                                each instanceof TomlTable section && section.get(List.of(inner)) instanceof String text
                                        ? text
                                        : "")
                        .toList()
                : List.of();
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

    /** The key is required. */
    <T extends Enum<T>> T choice(String key, T[] choices) {
        return choice(key, text(key, 40, null), choices);
    }

    <T extends Enum<T>> T choice(String key, T otherwise) {
        String word = text(key, 40, otherwise.name().toLowerCase(Locale.ROOT));
        return choice(key, word, otherwise.getDeclaringClass().getEnumConstants());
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
    <T> List<T> each(String key, int most, Function<TomlFields, T> reader) {
        List<TomlTable> tables = list(key, TomlTable.class, "[[" + key + "]], on a line of its own");
        if (tables.size() > most) {
            report(key, "there can be at most " + most + " of [[" + key + "]]; take some out");
        }
        List<T> all = new ArrayList<>();
        for (int i = 0; i < Math.min(most, tables.size()); i++) {
            TomlFields section = new TomlFields(
                    label,
                    syntax,
                    tables.get(i),
                    requireNonNull(table.getArray(key)).inputPositionOf(i),
                    problems);
            all.add(reader.apply(section));
            section.refuseOtherKeys();
        }
        return List.copyOf(all);
    }

    String placeOf(String key) {
        TomlPosition at = positionOf(key);
        return label + ":" + at.line() + ":" + at.column();
    }

    void report(String key, String message) {
        problems.add(syntax.refusal(positionOf(key), table.get(List.of(key)), message));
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
