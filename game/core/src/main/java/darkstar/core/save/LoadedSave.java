package darkstar.core.save;

import darkstar.core.content.BadInputException;
import darkstar.core.content.FileErrorText;
import darkstar.core.content.TextSanitiser;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A save file as it was read.
 *
 * @param label the file's name in messages
 * @param damage each edited keyframe, and the first bad line of each stretch that was skipped
 * @param unchecked the parts of the file that neither a hash nor playing again can confirm
 * @param intactBytes the file's length without a torn last line
 * @param endsCleanly whether the file's last whole lines are just those of the recording's current turn
 */
public record LoadedSave(
        String label,
        Recording recording,
        ResumePoint bookmark,
        List<DamagedLine> damage,
        List<UnverifiedPart> unchecked,
        boolean torn,
        long intactBytes,
        boolean endsCleanly) {
    private static final int MOST_NOTICES = 3;

    public static LoadedSave read(Path path) throws BadInputException {
        try (InputStream file = Files.newInputStream(path)) {
            return read(path.toString(), file);
        } catch (IOException e) {
            throw unreadable(path, e);
        }
    }

    /** The stream is left open. */
    public static LoadedSave read(String name, InputStream file) throws IOException, BadInputException {
        String label = TextSanitiser.oneLine(name);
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
        damage.stream().limit(MOST_NOTICES).map(this::describe).forEach(notices::add);
        if (damage.size() > MOST_NOTICES) {
            notices.add("The save is damaged in " + damage.size() + " places in all.");
        }
        if (torn) {
            notices.add("The save's last line was cut short, and is dropped. Every finished turn is there.");
        }
        return notices;
    }

    /**
     * The {@link #notices}, and one more if the latest keyframe does not follow from the turn before it. This plays that
     * turn again, and so finds an edit whose hash was worked out anew, or was left to another simulation.
     */
    public List<String> noticesAfterReplayingLastTurn() {
        List<String> notices = notices();
        Verification.ofLatestKeyframe(recording)
                .filter(found -> damage.stream().noneMatch(bad -> bad.turn() == found.turn()))
                .ifPresent(found -> notices.add(
                        TextSanitiser.oneLine("Turn " + found.turn() + " does not play as saved (" + found.difference()
                                + "), so the save was edited or comes from another version of the game.")));
        return notices;
    }

    private String describe(DamagedLine bad) {
        String line = "Line " + bad.line() + " of the save is damaged (" + bad.cause() + "), ";
        return switch (bad.effect()) {
            case TURN_LOST -> line + "which spoils " + turnsLostFrom(bad.turn()) + ".";
            case IGNORED -> line + "and is ignored.";
            case KEYFRAME_KEPT ->
                "The keyframe on line " + bad.line() + " " + bad.cause() + ", so turn " + bad.turn()
                        + " has been edited or damaged. Taking over in the replay plays on from an earlier turn.";
        };
    }

    private String turnsLostFrom(int first) {
        int nextIntact = Stream.concat(recording.finished().stream(), Stream.of(recording.current()))
                .mapToInt(RecordedTurn::number)
                .filter(turn -> turn > first)
                .findFirst()
                .orElse(0);
        return nextIntact > first + 1 ? "turns " + first + " to " + (nextIntact - 1) : "turn " + first;
    }

    static BadInputException unreadable(Path path, IOException failure) {
        return new BadInputException(
                TextSanitiser.oneLine(path.toString()) + ": can't be read (" + FileErrorText.describe(failure)
                        + "); give the path of a save",
                failure);
    }
}
