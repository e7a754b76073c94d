package darkstar.core.trial;

import darkstar.core.content.BadInputException;
import darkstar.core.content.Content;
import darkstar.core.content.FileErrorText;
import darkstar.core.content.FolderFiles;
import darkstar.core.content.TextSanitiser;
import darkstar.core.content.Trial;
import darkstar.core.content.TrialReader;
import darkstar.core.content.TrialStep;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Puts a solution into a trial's file, and leaves the rest of the file as its author wrote it. */
public final class SolutionWriter {
    /** The old section's heading and its one key. Comments round them stay. */
    private static final Pattern OLD_LINES =
            Pattern.compile("(?m)^[ \\t]*(\\[solution]|steps[ \\t]*=[ \\t]*\\[[^\\]]*])[ \\t]*\\R?");

    private SolutionWriter() {}

    /** The file is replaced only once the new one has been read back as the same trial, with these steps. */
    public static void write(Path file, List<TrialStep> steps, Content content) throws BadInputException {
        Trial before = TrialReader.read(file, content);
        try {
            // One character a byte, so that whatever is not ASCII goes back unchanged.
            String text = Files.readString(file, StandardCharsets.ISO_8859_1);
            String section = steps.stream()
                    .map(step -> "  \"" + step + "\",\n")
                    .collect(Collectors.joining("", "\n\n[solution]\nsteps = [\n", "]\n"));
            String after = OLD_LINES.matcher(text).replaceAll("").replaceFirst("[\r\n]+\\z", "")
                    + (text.contains("\r\n") ? section.replace("\n", "\r\n") : section);
            FolderFiles.replace(file, draft -> {
                Files.writeString(draft, after, StandardCharsets.ISO_8859_1);
                requireSame(draft, before, steps, content);
            });
        } catch (IOException e) {
            throw new BadInputException(TextSanitiser.oneLine(file.toString()) + ": the solution was not written ("
                    + FileErrorText.describe(e) + "), and the file is as it was");
        }
    }

    private static void requireSame(Path draft, Trial before, List<TrialStep> steps, Content content)
            throws IOException {
        try {
            Trial read = TrialReader.read(draft, content);
            if (!read.solution().equals(steps)
                    || !read.targets().equals(before.targets())
                    || !read.rocks().equals(before.rocks())
                    || !read.bodies().equals(before.bodies())) {
                throw new IOException("it would not read back the same; delete its old solution");
            }
        } catch (BadInputException e) {
            throw new IOException("it would not read back; use fewer steps, or delete its old solution", e);
        }
    }
}
