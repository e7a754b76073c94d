package darkstar.danmaku;

/** A fault in a pattern. The message gives the place within it, the cause and the fix. */
public final class PatternException extends Exception {
    private static final long serialVersionUID = 1;

    PatternException(String place, String problem) {
        super(place + ": " + problem);
    }
}
