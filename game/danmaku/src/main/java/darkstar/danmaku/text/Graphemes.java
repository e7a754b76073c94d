package darkstar.danmaku.text;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Splits text into what a reader takes for one character each: a letter with its accents, a flag, or a joined emoji. */
public final class Graphemes {
    private static final Pattern ONE = Pattern.compile("\\X");

    /** Spaces of every width, control codes, the empty Braille cell and the Hangul fillers. */
    private static final String BLANKS = "\\p{Z}\\p{Cc}\\u2800\\u115F\\u1160\\u3164\\uFFA0";

    /** Joiners, direction marks and variation selectors, which take no room. */
    private static final String UNSEEN = "\\p{Cf}\\uFE00-\\uFE0F";

    private static final Pattern BLANK = Pattern.compile("[" + BLANKS + UNSEEN + "]+");
    private static final Pattern ZERO_WIDTH = Pattern.compile("[" + UNSEEN + "]+");

    private Graphemes() {}

    public static List<String> of(String text) {
        return ONE.matcher(text).results().map(MatchResult::group).toList();
    }

    /** The characters that take room on a line, whether they are blank or not. */
    public static List<String> cells(String line) {
        return of(line).stream()
                .filter(one -> !ZERO_WIDTH.matcher(one).matches())
                .toList();
    }

    /** Whether the character leaves no ink. */
    public static boolean isBlank(String character) {
        return BLANK.matcher(character).matches();
    }
}
