package darkstar.danmaku.lua;

import darkstar.danmaku.pattern.PatternException;
import darkstar.danmaku.text.MarkedLine;
import darkstar.danmaku.text.TypingAdvice;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds the place of a slip in a script's text, and says how to write it. */
final class LuaSlips {
    private static final Pattern UNDEFINED = Pattern.compile("(\\w{1,40}) is not defined;.*");

    /** How the verbs refuse a value that has no key, such as the 5 of {@code speed = 0,5}. */
    private static final Pattern STRAY_VALUE = Pattern.compile("(unknown key \"1\"|each key of|\\w+ takes only).*");

    private static final Pattern ESCAPE = Pattern.compile("\\\\[abfnrtvxz\\d\\\\\"'\\r\\n]");

    private final String source;
    private final List<LuaToken> tokens;

    LuaSlips(String source) {
        this.source = source;
        tokens = LuaToken.all(source);
    }

    /** {@code cause} is the parser's own, for when no better one is known. */
    PatternException ofSyntax(SyntaxError error, String cause) {
        int last = (int) tokens.stream()
                        .filter(token -> token.start() < error.charactersRead)
                        .count()
                - 1;
        if (cause.contains("unfinished long comment")) {
            int start = source.lastIndexOf("--[");
            return at(new LuaToken(0, 1, source), start, cause + "; close it with ]]");
        } else if (last < 0) {
            return new PatternException(1, cause);
        }
        LuaToken token = tokens.get(last);
        if (token.isString() && cause.contains("unfinished string")) {
            return ofUnfinishedString(token);
        } else if (token.isString()
                && cause.matches(".*(escape|hexadecimal).*")
                && token.text().contains("\\")) {
            return at(
                    token,
                    token.text().indexOf('\\'),
                    "a backslash in quotes starts an escape; write \\\\ for one, or / in a path");
        } else if (cause.contains("unfinished long")) {
            return at(token, 0, cause + "; close it with ]]");
        } else if (error.charactersRead > source.length()) {
            return at(token, token.text().length(), cause);
        }
        return at(
                token,
                0,
                TypingAdvice.onCodeFence(source, token.start())
                        .or(() -> TypingAdvice.onCharacter(token.text().codePointAt(0)))
                        .orElseGet(() -> advice(last, cause)));
    }

    /** A slip that parses, and so shows only as the script runs. */
    Optional<PatternException> ofRunning(int line, String cause) {
        Matcher undefined = UNDEFINED.matcher(cause);
        if (undefined.matches()) {
            String name = undefined.group(1);
            String advice =
                    TypingAdvice.onCapitals(name).orElse(cause + ". If it is text, put it in quotes: \"" + name + "\"");
            return from(line)
                    .filter(i -> text(i).equals(name)
                            && !text(i + 1).equals("=")
                            && !text(i - 1).equals("."))
                    .mapToObj(i -> at(tokens.get(i), 0, text(i + 1).matches("[({]") ? cause : advice))
                    .findFirst();
        } else if (STRAY_VALUE.matcher(cause).matches()) {
            return from(line)
                    .filter(i -> isDecimalComma(i) && beforeTheName(i).matches("[{,;]"))
                    .mapToObj(i -> at(tokens.get(i), 0, TypingAdvice.onDecimalComma(text(i - 1), text(i + 1))))
                    .findFirst();
        }
        return Optional.empty();
    }

    /** Warns of the slips that run with no fault, but not as they were meant. */
    void warn(Warnings warnings) {
        warnOfDecimalCommas(warnings);
        warnOfLostBackslashes(warnings);
    }

    /** LuaJ drops a backslash that starts no escape, as in a path or a text picture. */
    private void warnOfLostBackslashes(Warnings warnings) {
        tokens.stream()
                .filter(token -> token.isString()
                        && ESCAPE.matcher(token.text()).replaceAll("").contains("\\"))
                .forEach(token -> warnings.add(
                        token.line(),
                        "a backslash in quotes is dropped here; write \\\\ for one, or put the text in [[ and ]]"));
    }

    /** Lua drops the 5 of {@code local x = 0,5} in silence. After a comma or a dot the name may be one of several. */
    private void warnOfDecimalCommas(Warnings warnings) {
        from(1).filter(i -> isDecimalComma(i) && !beforeTheName(i).matches("for|[,.]"))
                .forEach(
                        i -> warnings.add(tokens.get(i).line(), TypingAdvice.onDecimalComma(text(i - 1), text(i + 1))));
    }

    private PatternException ofUnfinishedString(LuaToken token) {
        String text = token.text();
        int escapedEnd = text.lastIndexOf("\\" + text.charAt(0));
        if (escapedEnd >= 0) {
            return at(token, escapedEnd, "a backslash hides the quote after it; write \\\\ for one, or / in a path");
        }
        TypingAdvice.Slip slip = TypingAdvice.onUnclosedText(text);
        return at(token, slip.index(), slip.advice());
    }

    /** Mostly for the habits of other languages. */
    private String advice(int place, String cause) {
        String typed = text(place);
        if (text(place - 1).equals(":")) {
            return "a key takes =, not a colon, as in count = 12";
        } else if (typed.matches("[-+*/]") && text(place + 1).equals("=")) {
            return "Lua has no " + typed + "=; write it in full, as in x = x " + typed + " 1";
        } else if (typed.equals("=") && cause.matches("'(then|do)' expected.*")) {
            return "one = sets a value; write == to compare";
        } else if (cause.startsWith("'}' expected") && text(place + 1).equals("=")) {
            return "a comma is missing before this key; add one";
        } else if (typed.equals(",") && isBetweenDigits(place)) {
            return TypingAdvice.onDecimalComma(text(place - 1), text(place + 1));
        } else if (typed.codePointAt(0) > '~') {
            return "'" + typed + "' can stand only in quotes or a comment; a name takes only a to z, digits and _";
        }
        return switch (typed) {
            case "!=" -> "Lua has no !=; write ~=";
            case "!" -> "Lua has no !; write not";
            case "&&" -> "Lua has no &&; write and";
            case "||" -> "Lua has no ||; write or";
            case "//" -> "Lua has no //; start a comment with --, and round down with math.floor";
            case "\\" -> "a backslash is out of place here; put text in quotes, with / in a path";
            default -> cause.startsWith("unexpected symbol") ? "'" + shorten(typed) + "' is out of place here" : cause;
        };
    }

    /** Whether this is the comma of {@code name = 0,5} or {@code name = -0,5}. */
    private boolean isDecimalComma(int place) {
        return text(place).equals(",")
                && isBetweenDigits(place)
                && text(equalsSign(place)).equals("=");
    }

    private boolean isBetweenDigits(int place) {
        return text(place - 1).matches("\\d{1,9}")
                && text(place + 1).matches("\\d{1,9}")
                && tokens.get(place - 1).end() + 1 == tokens.get(place + 1).start();
    }

    private int equalsSign(int comma) {
        return comma - (text(comma - 2).equals("-") ? 3 : 2);
    }

    private String beforeTheName(int comma) {
        return text(equalsSign(comma) - 2);
    }

    /** The places of the tokens on and after a line. A call that spans lines fails at its first. */
    private IntStream from(int line) {
        return IntStream.range(0, tokens.size()).filter(i -> tokens.get(i).line() >= line);
    }

    private String text(int place) {
        return place >= 0 && place < tokens.size() ? tokens.get(place).text() : "";
    }

    private PatternException at(LuaToken token, int offset, String problem) {
        int laterLines = (int) (token.text().substring(0, offset) + " ").lines().count() - 1;
        return new PatternException(token.line() + laterLines, problem, MarkedLine.at(source, token.start() + offset));
    }

    private static String shorten(String token) {
        return token.length() > 20 ? token.substring(0, token.offsetByCodePoints(0, 10)) + "…" : token;
    }
}
