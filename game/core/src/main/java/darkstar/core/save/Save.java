package darkstar.core.save;

import darkstar.core.content.BadInputException;
import darkstar.core.content.FileTrouble;
import darkstar.core.content.PlainText;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * A file as it was read.
 *
 * @param label what messages call it
 * @param damage the first bad line of each spoiled stretch
 * @param soundBytes the file's length without a torn last line
 * @param endsCleanly whether the file's last whole lines are just those of the recording's current turn
 */
public record Save(
        String label,
        Recording recording,
        Bookmark bookmark,
        List<Damage> damage,
        boolean torn,
        long soundBytes,
        boolean endsCleanly) {
    private static final int MOST_NOTICES = 3;

    public static Save read(Path path) throws BadInputException {
        try (InputStream file = Files.newInputStream(path)) {
            return read(path.toString(), file);
        } catch (IOException e) {
            throw unreadable(path, e);
        }
    }

    /** The stream is left open. */
    public static Save read(String name, InputStream file) throws IOException, BadInputException {
        String label = PlainText.oneLine(name);
        byte[] bytes = file.readNBytes(Lines.MAX_FILE_BYTES + 1);
        if (bytes.length > Lines.MAX_FILE_BYTES) {
            throw new BadInputException(
                    label + ": larger than 64 MB, which no save is; choose a file that the game wrote");
        }
        return new SaveParser(label, bytes).parse();
    }

    /** What a player should be told about the state of the file. */
    public List<String> notices() {
        Stream<String> spoiled = damage.stream()
                .limit(MOST_NOTICES)
                .map(bad -> "Line " + bad.line() + " of the save is damaged (" + bad.cause() + "), which spoils turn "
                        + bad.turn() + ".");
        return Stream.concat(
                        spoiled,
                        torn
                                ? Stream.of(
                                        "The save's last line was cut short, and is dropped. Every finished turn is there.")
                                : Stream.empty())
                .toList();
    }

    static BadInputException unreadable(Path path, IOException failure) {
        return new BadInputException(
                PlainText.oneLine(path.toString()) + ": can't be read (" + FileTrouble.describe(failure)
                        + "); give the path of a save",
                failure);
    }
}
