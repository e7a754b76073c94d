package darkstar.danmaku.pattern;

import darkstar.danmaku.text.MarkedLine;

/** A fault in a pattern. The message gives the cause and the fix, for the caller to put after the file's name. */
public final class PatternException extends Exception {
    private static final long serialVersionUID = 1;

    private final int line;
    private final String markedLine;

    public PatternException(String problem) {
        this(0, problem);
    }

    public PatternException(int line, String problem) {
        super(problem);
        this.line = line;
        markedLine = "";
    }

    public PatternException(int line, String problem, MarkedLine place) {
        super(problem);
        this.line = line;
        markedLine = place.shown();
    }

    /** The whole message on one line, such as {@code ring.lua:3: the cause; the fix}. It may quote a player's text. */
    public String in(String file) {
        return (file + (line > 0 ? ":" + line : "") + ": " + getMessage()).replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]", " ");
    }

    /** The same as {@link #in}, and below it, for a slip in typing, the file's line with a mark under the place. */
    public String withLineIn(String file) {
        return in(file) + markedLine;
    }
}
