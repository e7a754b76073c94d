package darkstar.client.app;

import darkstar.core.content.BadInputException;
import darkstar.core.content.FileErrorText;
import darkstar.core.content.TextSanitiser;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.apache.commons.io.input.BOMInputStream;

/** The player's {@code gamecontrollerdb.txt}, and the notices about it and about pads that have no mapping. */
public final class GamepadMappings {
    private static final int MOST_MEGABYTES = 8;

    /** A pad's id, its name and its controls, within the length that GLFW reads. */
    private static final Pattern MAPPING = Pattern.compile("(\\p{XDigit}{32}|xinput),[^,]{0,127},.{1,860}");

    private final Path file;
    private final List<String> notices = new ArrayList<>();
    private final Set<String> padsNamed = new HashSet<>();

    public GamepadMappings(Path file) {
        this.file = file;
    }

    /** Passes on the file's good lines, if there is a file. */
    public void load(Consumer<String> mappings) {
        if (!Files.exists(file)) {
            return;
        }
        try {
            List<String> lines = read().lines().map(String::strip).toList();
            mappings.accept(String.join(
                    "\n", lines.stream().filter(MAPPING.asMatchPredicate()).toList()));
            lines.stream()
                    .filter(line -> !line.isEmpty() && !line.startsWith("#"))
                    .filter(MAPPING.asMatchPredicate().negate())
                    .findFirst()
                    .ifPresent(bad -> notices.add(file.getFileName() + ":" + (lines.indexOf(bad) + 1)
                            + ": skipped, as it is no mapping. Write a pad’s 32-digit id, its name and its controls,"
                            + " with commas between, and save the file as UTF-8."));
        } catch (BadInputException e) {
            notices.add(file.getFileName() + ": " + e.getMessage());
        }
    }

    /** What there is to tell the player since the last call. Each pad is named once. */
    public List<String> takeNotices(List<String> unmappedPads) {
        unmappedPads.stream()
                .filter(padsNamed::add)
                .forEach(pad -> notices.add(TextSanitiser.oneLine("The gamepad “" + pad
                        + "” has no mapping, so it does nothing. Add one to " + file + ", and start the game again.")));
        List<String> taken = List.copyOf(notices);
        notices.clear();
        return taken;
    }

    private String read() throws BadInputException {
        try (InputStream in = BOMInputStream.builder().setPath(file).get()) {
            byte[] bytes = in.readNBytes(MOST_MEGABYTES << 20);
            if (in.read() >= 0) {
                throw new BadInputException(
                        "larger than " + MOST_MEGABYTES + " MB, so it is skipped. Keep only your own pads’ lines.");
            }
            return new String(bytes, StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new BadInputException("can't be read (" + FileErrorText.describe(e) + ")", e);
        }
    }
}
