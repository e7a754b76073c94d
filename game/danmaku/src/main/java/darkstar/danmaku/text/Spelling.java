package darkstar.danmaku.text;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/** Measures how near a mistyped name is to a real one. */
public final class Spelling {
    /** Longer than any real name, and short enough that comparing is quick. */
    private static final int LONGEST = 40;

    private static final int MOST_SLIPS = 2;

    private Spelling() {}

    /** The known name that was most likely meant, if any is close. */
    public static Optional<String> meant(String typed, List<String> known) {
        return known.stream()
                .filter(name -> distance(typed, name) <= MOST_SLIPS)
                .min(Comparator.comparingInt(name -> distance(typed, name)));
    }

    /** The edit distance: the fewest letters added, dropped or changed. Case is ignored. */
    public static int distance(String typed, String known) {
        String word = typed.substring(0, Math.min(typed.length(), LONGEST)).toLowerCase(Locale.ROOT);
        int[] row = IntStream.rangeClosed(0, known.length()).toArray();
        for (int i = 0; i < word.length(); i++) {
            int diagonal = row[0]++;
            for (int j = 0; j < known.length(); j++) {
                int changed = diagonal + (word.charAt(i) == Character.toLowerCase(known.charAt(j)) ? 0 : 1);
                diagonal = row[j + 1];
                row[j + 1] = Math.min(changed, Math.min(row[j], row[j + 1]) + 1);
            }
        }
        return row[known.length()];
    }
}
