package darkstar.core.content;

import java.nio.charset.StandardCharsets;
import java.util.List;

/** Refuses what tomlj would take minutes over: its time grows with the square of each run of lines that say nothing. */
public final class TomlLimits {
    private static final int MOST_LINES = 3000;
    private static final int LONGEST_SILENCE = 250;

    private TomlLimits() {}

    public static void check(String label, byte[] file) throws BadInputException {
        List<String> lines = new String(file, StandardCharsets.UTF_8).lines().toList();
        if (lines.size() > MOST_LINES) {
            throw new BadInputException(label + ": it has over " + MOST_LINES + " lines; take some out");
        }
        int silence = 0;
        for (int i = 0; i < lines.size(); i++) {
            silence = lines.get(i).isBlank() || lines.get(i).strip().startsWith("#") ? silence + 1 : 0;
            if (silence > LONGEST_SILENCE) {
                throw new BadInputException(label + ":" + (i + 1) + ":1: over " + LONGEST_SILENCE
                        + " lines in a row are blank or comments; take some out");
            }
        }
    }
}
