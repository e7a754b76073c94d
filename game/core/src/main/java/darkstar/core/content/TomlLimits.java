package darkstar.core.content;

import java.nio.charset.StandardCharsets;
import java.util.List;

/** Refuses TOML that tomlj would take minutes to parse: its time is quadratic in each run of blank or comment lines. */
public final class TomlLimits {
    private static final int MOST_LINES = 3000;
    private static final int MOST_EMPTY_LINES = 250;

    private TomlLimits() {}

    public static void check(String label, byte[] file) throws BadInputException {
        List<String> lines = new String(file, StandardCharsets.UTF_8).lines().toList();
        if (lines.size() > MOST_LINES) {
            throw new BadInputException(label + ": it has over " + MOST_LINES + " lines; take some out");
        }
        int emptyLines = 0;
        for (int i = 0; i < lines.size(); i++) {
            emptyLines = lines.get(i).isBlank() || lines.get(i).strip().startsWith("#") ? emptyLines + 1 : 0;
            if (emptyLines > MOST_EMPTY_LINES) {
                throw new BadInputException(label + ":" + (i + 1) + ":1: over " + MOST_EMPTY_LINES
                        + " lines in a row are blank or comments; take some out");
            }
        }
    }
}
