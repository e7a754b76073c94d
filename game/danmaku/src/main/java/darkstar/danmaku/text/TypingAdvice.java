package darkstar.danmaku.text;

import java.text.Normalizer;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;

/** Says how to mend the slips that Lua and TOML have in common. */
public final class TypingAdvice {
    private static final String CURLY_QUOTES = "“”„‟‘’‚‛«»‹›″′´`「」";
    private static final String DASHES = "‐‑‒–—−";

    private TypingAdvice() {}

    /** {@code index} is in the text that was looked at. */
    public record Slip(int index, String advice) {}

    /** For a text that starts with a plain quote, and lacks the closing one. A curly quote often stands in its place. */
    public static Slip onUnclosedText(String text) {
        for (int i = text.length() - 1; i > 0; i--) {
            if (isCurlyQuote(text.charAt(i))) {
                return new Slip(i, onCharacter(text.charAt(i)).orElseThrow());
            }
        }
        return new Slip(0, "this text has no closing quote on its line; add " + text.charAt(0));
    }

    /** For a character that a word processor or another keyboard puts in place of a plain one. */
    public static Optional<String> onCharacter(int character) {
        String typed = Character.toString(character);
        String plain = DASHES.contains(typed) ? "-" : Normalizer.normalize(typed, Normalizer.Form.NFKC);
        if (isCurlyQuote(character)) {
            return Optional.of(typed + " is not a plain quote; use straight quotes, as in \"text\"");
        } else if (Graphemes.isBlank(typed) && !" \t\r\n".contains(typed)) {
            String name = Objects.requireNonNullElse(Character.getName(character), "no name");
            return Optional.of(String.format(
                    Locale.ROOT,
                    "here is a character that cannot be seen, U+%04X (%s); delete it, or type a plain space",
                    character,
                    name.toLowerCase(Locale.ROOT)));
        } else if (!plain.equals(typed) && plain.matches("[!-~]")) {
            return Optional.of(typed + " only looks like " + plain + "; type a plain " + plain);
        }
        return Optional.empty();
    }

    /** For text that was copied from a web page or a chat, with the line of backticks that sets code apart there. */
    public static Optional<String> onCodeFence(String text, int index) {
        return text.startsWith("```", index)
                ? Optional.of("``` only marks code on a web page; remove this line")
                : Optional.empty();
    }

    /** For two runs of digits with a comma between them. */
    public static String onDecimalComma(String whole, String fraction) {
        boolean mayBeThousands = fraction.length() == 3 && !whole.matches("[-+]?0");
        return whole + "," + fraction + " has a comma; write "
                + (mayBeThousands ? whole + fraction + " with none, or " : "")
                + "a fraction with a point, as in " + whole + "." + fraction;
    }

    /** For {@code True} or {@code FALSE}. */
    public static Optional<String> onCapitals(String word) {
        String lower = word.toLowerCase(Locale.ROOT);
        return lower.matches("true|false") && !lower.equals(word)
                ? Optional.of(word + " must be in lower case; write " + lower)
                : Optional.empty();
    }

    private static boolean isCurlyQuote(int character) {
        return CURLY_QUOTES.indexOf(character) >= 0;
    }
}
