package darkstar.danmaku.text;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A line of a file, split at a fault. A message carries it as two more lines, the text and a caret, which line up in a terminal.
 * A window reads them back with {@link #in}, and places the mark by its own font.
 *
 * @param marked one character, or empty at the end of the line
 */
public record MarkedLine(String before, String marked, String after) {
    /** What starts each of the two lines. */
    public static final String MARGIN = "  | ";

    /** The characters that are kept, so that the line fits 80 columns, and how many of them may be before the mark. */
    private static final int MOST_KEPT = 73;

    private static final int MOST_BEFORE = 44;

    /** A pile of accents can make one character of any length. */
    private static final int LONGEST_CHARACTER = 32;

    /** Characters that fill two columns of a terminal, as the ideographic space does. */
    private static final Pattern WIDE =
            Pattern.compile("[\\p{IsHan}\\p{IsHangul}\\u3000-\\u30FF\\uFF01-\\uFF60\\x{1F300}-\\x{1FAFF}].*");

    /** Characters that would break the line, reorder it or control a terminal. */
    private static final Pattern UNSAFE =
            Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\p{Cf}&&[^\\u200C\\u200D\\x{E0020}-\\x{E007F}]]");

    private static final Pattern SHOWN = Pattern.compile(
            "\n" + Pattern.quote(MARGIN) + "([^\n]*)\n" + Pattern.quote(MARGIN) + "([ \\u3000]*)\\^\\z");

    /** The line that holds an index of a text. */
    public static MarkedLine at(String text, int index) {
        int start = Math.max(text.lastIndexOf('\n', index - 1), text.lastIndexOf('\r', index - 1)) + 1;
        List<String> before = characters(text.substring(start, index).stripLeading());
        List<String> rest = characters(text.substring(index).lines().findFirst().orElse(""));
        int first = Math.max(0, before.size() - MOST_BEFORE);
        int end = Math.min(rest.size(), MOST_KEPT - (before.size() - first));
        return new MarkedLine(
                (first > 0 ? "…" : "") + String.join("", before.subList(first, before.size())),
                rest.isEmpty() ? "" : rest.get(0),
                String.join("", rest.subList(Math.min(1, end), end)) + (end < rest.size() ? "…" : ""));
    }

    /** The line that a fault's message ends with, if it has one. */
    public static Optional<MarkedLine> in(String fault) {
        Matcher shown = SHOWN.matcher(fault);
        if (!shown.find()) {
            return Optional.empty();
        }
        List<String> line = Graphemes.of(shown.group(1));
        int mark = Math.min(line.size(), shown.group(2).length());
        int rest = Math.min(line.size(), mark + 1);
        return Optional.of(new MarkedLine(
                String.join("", line.subList(0, mark)),
                String.join("", line.subList(mark, rest)),
                String.join("", line.subList(rest, line.size()))));
    }

    /** The text to put at the end of a message. It starts with a line break. */
    public String shown() {
        String indent = Graphemes.of(before).stream()
                .map(character -> WIDE.matcher(character).matches() ? "\u3000" : " ")
                .collect(Collectors.joining());
        return "\n" + MARGIN + before + marked + after + "\n" + MARGIN + indent + "^";
    }

    private static List<String> characters(String text) {
        return Graphemes.of(UNSAFE.matcher(text).replaceAll(" ")).stream()
                .map(character -> character.length() > LONGEST_CHARACTER ? "□" : character)
                .toList();
    }
}
