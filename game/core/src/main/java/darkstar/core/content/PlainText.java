package darkstar.core.content;

/** Keeps what players typed from acting as anything but text. */
public final class PlainText {
    private PlainText() {}

    /** With a space for each line break or control character, so that it cannot forge a line or steer a terminal. */
    public static String oneLine(String text) {
        return text.replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]", " ");
    }
}
