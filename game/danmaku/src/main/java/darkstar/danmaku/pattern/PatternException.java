package darkstar.danmaku.pattern;

/** A fault in a pattern. The message gives the cause and the fix, for the caller to put after the file's name. */
public final class PatternException extends Exception {
    private static final long serialVersionUID = 1;

    private final int line;

    public PatternException(String problem) {
        this(0, problem);
    }

    public PatternException(int line, String problem) {
        super(problem);
        this.line = line;
    }

    /** The whole message on one line, such as {@code ring.lua:3: the cause; the fix}. It may quote a player's text. */
    public String in(String file) {
        return (file + (line > 0 ? ":" + line : "") + ": " + getMessage()).replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]", " ");
    }
}
