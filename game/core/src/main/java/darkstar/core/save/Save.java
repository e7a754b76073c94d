package darkstar.core.save;

import darkstar.core.content.BadInputException;
import darkstar.core.content.FileErrorText;
import darkstar.core.content.PlainText;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A file as it was read.
 *
 * @param label what messages call it
 * @param damage the first bad line of each spoiled stretch
 * @param soundBytes the file's length without a torn last line
 * @param endsCleanly whether the file's last whole lines are just those of the recording's current turn
 * @param altered whether the current turn's keyframe fails its own hash
 */
public record Save(
        String label,
        Recording recording,
        ResumePoint bookmark,
        List<DamagedLine> damage,
        boolean torn,
        long soundBytes,
        boolean endsCleanly,
        boolean altered) {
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
        byte[] bytes = file.readNBytes(SaveLineReader.MAX_FILE_BYTES + 1);
        if (bytes.length > SaveLineReader.MAX_FILE_BYTES) {
            throw new BadInputException(
                    label + ": larger than 64 MB, which no save is; choose a file that the game wrote");
        }
        return new SaveParser(label, bytes).parse();
    }

    /** What a player should be told about the state of the file. */
    public List<String> notices() {
        List<String> notices = new ArrayList<>();
        for (DamagedLine bad : damage.subList(0, Math.min(MOST_NOTICES, damage.size()))) {
            int nextSound = Stream.concat(recording.finished().stream(), Stream.of(recording.current()))
                    .mapToInt(RecordedTurn::number)
                    .filter(turn -> turn > bad.turn())
                    .findFirst()
                    .orElse(0);
            notices.add("Line " + bad.line() + " of the save is damaged (" + bad.cause() + "), which spoils turn"
                    + (nextSound > bad.turn() + 1 ? "s " + bad.turn() + " to " + (nextSound - 1) : " " + bad.turn())
                    + ".");
        }
        if (torn) {
            notices.add("The save's last line was cut short, and is dropped. Every finished turn is there.");
        }
        if (altered) {
            notices.add(
                    "The save's last keyframe does not match its hash, so it has been edited or damaged. Taking over"
                            + " in the replay plays on from an earlier turn.");
        }
        return notices;
    }

    static BadInputException unreadable(Path path, IOException failure) {
        return new BadInputException(
                PlainText.oneLine(path.toString()) + ": can't be read (" + FileErrorText.describe(failure)
                        + "); give the path of a save",
                failure);
    }
}
