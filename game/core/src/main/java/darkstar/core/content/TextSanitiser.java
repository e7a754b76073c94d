package darkstar.core.content;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** Makes text from players safe to use in file names, logs and terminals. */
public final class TextSanitiser {
    /** In code points. At four bytes each, this leaves room for a suffix within the 255 that file systems allow. */
    private static final int LONGEST_FILE_NAME = 58;

    private static final Pattern BREAKS_AND_CONTROLS = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}]");

    private TextSanitiser() {}

    /** A path directly in the folder, whose name is as close to the text as every platform allows. */
    public static Path fileIn(Path folder, String text, String suffix) {
        try {
            return folder.resolve(fileName(text) + suffix);
        } catch (InvalidPathException e) {
            // Under an ASCII locale Java cannot spell other letters in a file's name.
            return folder.resolve(fileName(text).replaceAll("\\P{ASCII}", "_") + suffix);
        }
    }

    private static String fileName(String text) {
        String name = shorten(oneLine(text).replaceAll("[\\\\/:*?\"<>|]", "_"), LONGEST_FILE_NAME)
                .replaceAll("^[. ]+|[. ]+$", "");
        // Windows keeps these names for devices.
        return name.matches("(?i)|(con|prn|aux|nul|com\\d|lpt\\d)(\\..*)?") ? "_" + name : name;
    }

    /** Cuts text to at most this many code points. */
    public static String shorten(String text, int length) {
        return text.codePointCount(0, text.length()) <= length
                ? text
                : text.substring(0, text.offsetByCodePoints(0, length));
    }

    /** Replaces line breaks and control characters with spaces, so text cannot forge a line or control a terminal. */
    public static String oneLine(String text) {
        return BREAKS_AND_CONTROLS.matcher(text).replaceAll(" ");
    }
}
