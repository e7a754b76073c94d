package darkstar.core.content;

import darkstar.danmaku.text.MarkedLine;
import darkstar.danmaku.text.TypingAdvice;
import darkstar.danmaku.text.TypingAdvice.Slip;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tomlj.TomlParseError;
import org.tomlj.TomlPosition;

/** Turns the parser's errors into problems that show the line, and say how to write the commonest slips. */
public final class TomlSyntax {
    /** A string, which may lack its end, or a comment. An apostrophe within a word starts no string. */
    private static final Pattern NOT_CODE = Pattern.compile("\"(?:\\\\.|[^\"])*+\"?|(?<!\\p{L})'[^']*+'?|#.*+");

    private static final Pattern ESCAPED_CHARACTER =
            Pattern.compile("\\\\u(\\p{XDigit}{4})|\\\\U(00(?:0\\p{XDigit}|10)\\p{XDigit}{4})");
    private static final String USE_SLASHES =
            "a backslash in double quotes starts an escape; write a path with /, as in ";

    /** Slips outside quotes, the likeliest first. The mark goes under the first group. */
    private static final List<Rule> RULES = List.of(
            new Rule(
                    "[=\\[,]\\s*+(?!true|false)((?i:true|false))\\b(?!\\s*+[=\\w])",
                    slip -> TypingAdvice.onCapitals(slip.group(1)).orElseThrow()),
            new Rule(
                    "(?i)=\\s*+(yes|no|on|off)\\s*+$",
                    slip -> slip.group(1) + " is not a value; write true or false, or put text in quotes"),
            new Rule(
                    "=\\s*+(?=[-+]?\\d{1,9}(,))([-+]?\\d++),(\\d{1,9})\\b",
                    slip -> TypingAdvice.onDecimalComma(slip.group(2), slip.group(3))),
            new Rule(
                    "[=\\[,]\\s*+-?(\\.\\d{1,9})",
                    slip -> "a number needs a digit before its point; write 0" + slip.group(1)),
            new Rule(
                    "=\\s*+-?(\\d{1,9}\\.)(?!\\d)",
                    slip -> "a number needs a digit after its point; write " + slip.group(1) + "0"),
            new Rule("^\\s*+[\\w-]++\\s*+(:)", slip -> "a key takes =, not a colon; write key = value"),
            new Rule("(?:^|\\s)(//|;|--)", slip -> slip.group(1) + " does not start a comment; use #"),
            new Rule("=\\s*+()$", slip -> "the value is missing; write one after the =, or remove the line"),
            new Rule(
                    "=\\s*+(?!(?:true|false|inf|nan)\\b)([\\p{L}./][^,\\]}=\"]{0,80}+)(?:$|[,\\]}])",
                    TomlSyntax::onBareWord),
            new Rule(
                    "=\\s*+\\[(?:[^\\[{]*?,)??\\s*+(?!(?:true|false|inf|nan)\\b)(\\p{L}[^,\\]}=\"]{0,80}+)(?:$|[,\\]])",
                    TomlSyntax::onBareWord),
            new Rule("^\\s*+(?!(?:true|false|inf|nan)\\b)(\\p{L}[^,=\"]{0,80}+),", TomlSyntax::onBareWord),
            new Rule(
                    "=\\s*+-?[\\d.]++\\s*+(?![eE][-+\\d])([%°\\p{L}][\\p{L} ]*+)$",
                    slip -> "a number takes no unit; remove the "
                            + TextSanitiser.shorten(slip.group(1).strip(), 20) + ", or put text in quotes"));

    /** Only this many characters of a line are searched for a slip, which keeps the search quick. */
    private static final int LONGEST_LINE = 1000;

    private record Rule(Pattern slip, Function<MatchResult, String> advice) {
        Rule(String slip, Function<MatchResult, String> advice) {
            this(Pattern.compile(slip), advice);
        }
    }

    private final String[] lines;

    /** {@code text} is the whole file. */
    public TomlSyntax(String text) {
        lines = text.split("\r?\n", -1);
    }

    /** One problem for each line that has any, since one slip often gives the parser several errors. */
    public List<TomlProblem> problems(List<TomlParseError> errors) {
        Map<Integer, TomlProblem> byLine = new TreeMap<>();
        for (TomlParseError error : errors) {
            byLine.computeIfAbsent(error.position().line(), number -> explain(error, lineAt(error.position())));
        }
        return List.copyOf(byLine.values());
    }

    /** The problem of a refused value. A path such as {@code "art\tank.obj"} is sound TOML but holds a tab, so that is the cause given. */
    public TomlProblem refusal(TomlPosition at, @Nullable Object value, String message) {
        String line = lineAt(at);
        if (!(value instanceof String path)
                || !line.contains("\\")
                || !path.matches("(?s)(?=.*[\b\t\n\f\r]).*\\.\\w+")) {
            return new TomlProblem(at, message);
        }
        String meant = path.replace("\b", "/b")
                .replace("\t", "/t")
                .replace("\n", "/n")
                .replace("\f", "/f")
                .replace("\r", "/r");
        return problem(at.line(), line, new Slip(line.indexOf('\\'), USE_SLASHES + quoted(meant)));
    }

    private String lineAt(TomlPosition at) {
        return at.line() <= lines.length ? lines[at.line() - 1] : "";
    }

    private static TomlProblem explain(TomlParseError error, String line) {
        int column = Math.min(error.position().column() - 1, line.codePointCount(0, line.length()));
        String message = String.valueOf(error.getMessage());
        Slip slip = slipIn(TextSanitiser.shorten(line, LONGEST_LINE), message)
                .orElseGet(() -> new Slip(line.offsetByCodePoints(0, column), asTyped(message)));
        return problem(error.position().line(), line, slip);
    }

    private static TomlProblem problem(int number, String line, Slip slip) {
        return new TomlProblem(
                TomlPosition.positionAt(number, line.codePointCount(0, slip.index()) + 1),
                slip.advice(),
                MarkedLine.at(line, slip.index()).shown());
    }

    private static Optional<Slip> slipIn(String line, String message) {
        Optional<String> fence = TypingAdvice.onCodeFence(line, 0);
        if (fence.isPresent()) {
            return Optional.of(new Slip(0, fence.get()));
        } else if (line.contains("\r")) {
            return Optional.of(new Slip(
                    line.indexOf('\r'), "this line ends in CR alone; save the file with LF or CRLF line ends"));
        }
        // Comments are dropped, and strings keep their length but nothing that a rule could match.
        String code = NOT_CODE.matcher(line)
                .replaceAll(found -> found.group().startsWith("#")
                        ? ""
                        : "\"".repeat(found.group().length()));
        for (int i = 0; i < code.length(); i = code.offsetByCodePoints(i, 1)) {
            Optional<String> advice = TypingAdvice.onCharacter(code.codePointAt(i));
            if (advice.isPresent()) {
                return Optional.of(new Slip(i, advice.get()));
            }
        }
        for (Rule rule : RULES) {
            Matcher slip = rule.slip().matcher(code);
            if (slip.find()) {
                return Optional.of(new Slip(slip.start(1), rule.advice().apply(slip)));
            }
        }
        return line.contains("\"\"\"") || line.contains("'''")
                ? Optional.empty()
                : NOT_CODE.matcher(line)
                        .results()
                        .flatMap(string -> slipInString(string, message).stream())
                        .findFirst();
    }

    private static Optional<Slip> slipInString(MatchResult string, String message) {
        String text = string.group();
        boolean closed = text.matches("\"(?:\\\\.|[^\"\\\\])*+\"|'.*'|#.*");
        if (text.startsWith("\"")
                && text.contains("\\")
                && (message.contains("escape") || (!closed && text.contains("\\\"")))) {
            return Optional.of(
                    new Slip(string.start() + text.indexOf('\\'), USE_SLASHES + quoted(text.replace("\"", ""))));
        } else if (closed) {
            return Optional.empty();
        }
        Slip slip = TypingAdvice.onUnclosedText(text);
        return Optional.of(new Slip(string.start() + slip.index(), slip.advice()));
    }

    private static String onBareWord(MatchResult slip) {
        return "text must be in quotes; write " + quoted(slip.group(1).strip());
    }

    private static String quoted(String text) {
        return "\"" + TextSanitiser.shorten(text.replaceAll("\\\\+", "/"), 80) + "\"";
    }

    /** The parser spells all but ASCII as escapes. */
    private static String asTyped(String message) {
        return ESCAPED_CHARACTER
                .matcher(message)
                .replaceAll(escape -> Matcher.quoteReplacement(
                        Character.toString(Integer.parseInt(escape.group().substring(2), 16))));
    }
}
