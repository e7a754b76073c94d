package darkstar.core.rules;

import static darkstar.danmaku.text.Spelling.distance;

import java.util.Comparator;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** Guesses what a mistyped name was meant to be. */
final class SpellingSuggestions {
    private SpellingSuggestions() {}

    static String nearestTable(String typed) {
        return nearest(RuleDeclaration.TABLES.stream(), table -> distance(typed, table));
    }

    /** {@code table} is where the key stood, or empty at the top of the file. */
    static String adviceOnKey(String table, String typed) {
        if (table.isEmpty() && RuleDeclaration.TABLES.contains(typed)) {
            return "write [" + typed + "] on a line of its own, with its keys below";
        }
        for (WeaponListRule list : WeaponListRule.values()) {
            if (distance(typed, list.key()) <= 3 && list.key().regionMatches(true, 0, typed, 0, 3)) {
                return "did you mean \"" + list.key() + "\""
                        + (table.equals(WeaponListRule.TABLE) ? "?" : " under [weapon]?");
            }
        }
        // Another table's key must be nearer than one in this table to be the better guess.
        RuleDeclaration rule = nearest(
                RuleDeclaration.ALL.stream(),
                known -> 2 * distance(typed, known.key()) + (known.table().equals(table) ? 0 : 3));
        String heading = nearest(Stream.of("extends", "name", "about"), known -> distance(typed, known));
        int headStart = table.isEmpty() ? 1 : 0;
        if (distance(typed, heading) < Math.min(3, distance(typed, rule.key()) + headStart)) {
            return "did you mean \"" + heading + "\"" + (table.isEmpty() ? "?" : ", above the first [table]?");
        }
        return "did you mean \"" + rule.key() + "\""
                + (rule.table().equals(table) ? "?" : " under [" + rule.table() + "]?");
    }

    private static <T> T nearest(Stream<T> candidates, ToIntFunction<T> distance) {
        return candidates.min(Comparator.comparingInt(distance)).orElseThrow();
    }
}
