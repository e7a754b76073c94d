package darkstar.danmaku.lua;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A word, number, string or sign of a script, which need not be sound Lua. LuaJ tells only the line of a fault, so messages find
 * the place with these.
 *
 * @param start its index in the script
 */
record LuaToken(int start, int line, String text) {
    private static final String LONG_BRACKETS = "\\[(?<level>=*+)\\[.*?(?:\\]\\k<level>\\]|\\z)";

    /** A comment is a token here too, as is a line break. A string may lack its end. */
    private static final Pattern ANY = Pattern.compile("(?s)(?:--)?" + LONG_BRACKETS
            + "|--[^\\r\\n]*+"
            + "|(?<quote>[\"'])(?:\\\\\\r\\n|\\\\z\\s*+|\\\\.|(?!\\k<quote>)[^\\r\\n])*+\\k<quote>?"
            + "|\\.?\\d(?:[eE][-+]|[\\w.])*+|\\w++|[=~<>!]=|\\.\\.\\.?|//|&&|\\|\\||\\r\\n|[^ \\t]");

    /** The tokens in order, without the comments. */
    static List<LuaToken> all(String source) {
        List<LuaToken> tokens = new ArrayList<>();
        int line = 1;
        for (Matcher token = ANY.matcher(source); token.find(); ) {
            String text = token.group();
            if (!text.startsWith("--") && !text.startsWith("\n") && !text.startsWith("\r")) {
                tokens.add(new LuaToken(token.start(), line, text));
            }
            line += (int) (text + " ").lines().count() - 1;
        }
        return tokens;
    }

    int end() {
        return start + text.length();
    }

    boolean isString() {
        return text.startsWith("\"") || text.startsWith("'");
    }
}
