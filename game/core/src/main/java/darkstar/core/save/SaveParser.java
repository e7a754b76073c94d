package darkstar.core.save;

import com.fasterxml.jackson.core.JsonParser;
import darkstar.core.content.BadInputException;
import darkstar.core.content.Json;
import darkstar.core.content.PlainText;
import darkstar.core.match.Command;
import darkstar.core.match.Match;
import darkstar.core.match.Setup;
import darkstar.core.state.Keyframe;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns a save's lines into turns. After a bad line it skips to the next keyframe, so damage costs only the turns it touches. */
final class SaveParser {
    /** Past this many, the rest of the file is given up, so that a file of rubbish is refused quickly. */
    private static final int MOST_BAD_LINES = 1000;

    /** A line that marks where its player quit. */
    record BookmarkLine(@Nullable ResumePoint bookmark) {}

    private final String label;
    private final int length;
    private final SaveLineReader lines;
    private final List<RecordedTurn> finished = new ArrayList<>();
    private final List<DamagedLine> damage = new ArrayList<>();
    private final List<Command> commands = new ArrayList<>();
    private @Nullable Keyframe latest;
    private ResumePoint bookmark = ResumePoint.NONE;
    private boolean spoiled;
    private boolean latestIsAltered;

    SaveParser(String label, byte[] file) {
        this.label = label;
        length = file.length;
        lines = new SaveLineReader(file);
    }

    Save parse() throws BadInputException {
        try {
            if (!lines.next()) {
                throw new BadInputException("the file is empty; choose another save");
            }
            return parseAfter(SaveHeader.read(lines.bytes()));
        } catch (BadInputException e) {
            throw new BadInputException(PlainText.oneLine(label + ":" + lines.number() + ": " + e.getMessage()), e);
        }
    }

    private Save parseAfter(SaveHeader header) throws BadInputException {
        int soundBytes = length;
        for (int badLines = 0; badLines < MOST_BAD_LINES && lines.next(); ) {
            try {
                take(lines.bytes(), header.setup());
            } catch (IOException | BadInputException e) {
                badLines++;
                if (lines.isUnterminated()) {
                    soundBytes = lines.offset();
                } else {
                    spoil(PlainText.oneLine(SaveLineReader.describe(e)));
                }
            }
        }
        // With no keyframe at all, the seed still gives the opening.
        RecordedTurn current = latest == null
                ? Recording.opening(header).current()
                : new RecordedTurn(latest, List.copyOf(commands), null);
        return new Save(
                label,
                new Recording(header, List.copyOf(finished), current),
                bookmark,
                List.copyOf(damage),
                soundBytes < length,
                soundBytes,
                latest != null && !spoiled,
                latestIsAltered);
    }

    private void take(byte[] line, Setup setup) throws IOException, BadInputException {
        // Each kind is read straight into its record, since a tree would take floats through doubles.
        switch (kindOf(line)) {
            case "keyframe" -> {
                HashedKeyframe checkpoint = Json.MAPPER.readValue(line, HashedKeyframe.class);
                SaveValidator.check(checkpoint, setup);
                take(checkpoint);
            }
            case "do" -> {
                Command command = Json.MAPPER.readValue(line, Command.class);
                SaveValidator.check((Record) command);
                SaveValidator.require(
                        spoiled || (latest != null && latest.outcome() == null), "the keyframe before it");
                if (!spoiled) {
                    commands.add(command);
                    bookmark = ResumePoint.NONE;
                }
            }
            case "bookmark" -> {
                ResumePoint found =
                        Json.MAPPER.readValue(line, BookmarkLine.class).bookmark();
                bookmark = found == null || spoiled ? ResumePoint.NONE : found;
                SaveValidator.check(bookmark);
            }
            default -> throw new BadInputException("it is no known kind of line");
        }
    }

    private void take(HashedKeyframe checkpoint) throws BadInputException {
        Keyframe next = checkpoint.keyframe();
        Keyframe last = latest;
        int expected = last == null ? 1 : last.turn() + 1;
        // The same turn again is a restart, which voids the commands in between.
        SaveValidator.require(next.turn() >= expected - 1, "turn");
        // An altered keyframe is kept, so that verifying can name its field, unless it would void the turns after it.
        boolean altered = next.simulation() == Match.SIMULATION && !next.hash().equals(checkpoint.hash());
        SaveValidator.require(next.turn() == expected || !altered, "turn");
        if (next.turn() > expected) {
            spoil("turn " + expected + " has no keyframe");
        } else if (last != null && next.turn() == expected && !spoiled) {
            finished.add(new RecordedTurn(last, List.copyOf(commands), checkpoint));
        }
        latest = next;
        latestIsAltered = altered;
        commands.clear();
        bookmark = ResumePoint.NONE;
        spoiled = false;
    }

    private void spoil(String cause) {
        if (!spoiled) {
            damage.add(new DamagedLine(lines.number(), latest == null ? 1 : latest.turn(), cause));
        }
        spoiled = true;
        bookmark = ResumePoint.NONE;
    }

    /** The key that tells what a line is. It comes first as the game writes it, but a tool may have sorted the keys. */
    private static String kindOf(byte[] line) throws IOException {
        try (JsonParser parser = Json.MAPPER.createParser(line)) {
            parser.nextToken();
            for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
                if (key.equals("keyframe") || key.equals("do") || key.equals("bookmark")) {
                    return key;
                }
                parser.nextToken();
                parser.skipChildren();
            }
            return "";
        }
    }
}
