package darkstar.danmaku.paint;

import static java.util.Objects.requireNonNull;

import darkstar.danmaku.pattern.PatternException;
import darkstar.danmaku.text.Graphemes;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Draws text in the capitals of {@code font.txt}. Accents are dropped, and a character that it lacks is a box. */
final class BitmapFont {
    private static final int HEIGHT = 5;
    private static final int LONGEST_LINE = 32;
    private static final int MOST_LINES = 8;
    private static final Map<Integer, List<String>> GLYPHS = load();

    private BitmapFont() {}

    static String draw(String text) throws PatternException {
        List<String> lines = Normalizer.normalize(text, Normalizer.Form.NFKD)
                .replaceAll("\\p{M}", "")
                .replaceAll("[‘’]", "'")
                .replaceAll("[“”]", "\"")
                .toUpperCase(Locale.ROOT)
                .lines()
                .toList();
        if (lines.size() > MOST_LINES
                || lines.stream().anyMatch(line -> Graphemes.cells(line).size() > LONGEST_LINE)) {
            throw new PatternException("the text is too long to spell; use at most " + MOST_LINES + " lines of "
                    + LONGEST_LINE + " characters");
        }
        int widest =
                lines.stream().mapToInt(line -> row(line, 0).length()).max().orElse(0);
        StringBuilder picture = new StringBuilder();
        for (String line : lines) {
            for (int y = 0; y < HEIGHT; y++) {
                String row = row(line, y);
                picture.append(" ".repeat((widest - row.length()) / 2))
                        .append(row)
                        .append('\n');
            }
            picture.append("\n\n");
        }
        return picture.toString();
    }

    private static String row(String line, int y) {
        return Graphemes.cells(line).stream()
                .map(cell -> Graphemes.isBlank(cell)
                        ? "  "
                        : glyph(cell.codePointAt(0)).get(y))
                .collect(Collectors.joining(" "));
    }

    private static List<String> glyph(int character) {
        return requireNonNull(GLYPHS.get(GLYPHS.containsKey(character) ? character : '□'));
    }

    /** The file is in bands: a line of characters, then their rows side by side, with dots for empty cells. */
    private static Map<Integer, List<String>> load() {
        try (InputStream file = requireNonNull(BitmapFont.class.getResourceAsStream("font.txt"))) {
            List<String[]> lines = new String(file.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> !line.isBlank())
                    .map(line -> line.strip().split(" +", -1))
                    .toList();
            Map<Integer, List<String>> glyphs = new TreeMap<>();
            for (int band = 0; band < lines.size(); band += HEIGHT + 1) {
                for (int i = 0; i < lines.get(band).length; i++) {
                    int place = i;
                    glyphs.put(
                            lines.get(band)[i].codePointAt(0),
                            lines.subList(band + 1, band + 1 + HEIGHT).stream()
                                    .map(row -> row[place].replace('.', ' '))
                                    .toList());
                }
            }
            return glyphs;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
