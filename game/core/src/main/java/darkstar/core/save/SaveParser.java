package darkstar.core.save;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.ObjectReader;
import darkstar.core.content.BadInputException;
import darkstar.core.content.Json;
import darkstar.core.content.TextSanitiser;
import darkstar.core.match.Command;
import darkstar.core.match.Setup;
import java.io.IOException;
import java.io.Reader;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Parses each line of a save, and hands it to a {@link TurnAssembler}. */
final class SaveParser {
    /** After this many bad lines the rest of the file is given up, so that a file of rubbish is refused quickly. */
    private static final int MOST_BAD_LINES = 1000;

    /** A key that comes twice is refused, since another program might read the value that was not checked. */
    private static final ObjectReader READER = Json.MAPPER.reader().with(StreamReadFeature.STRICT_DUPLICATE_DETECTION);

    /** A line that marks where its player quit. */
    record BookmarkLine(@Nullable ResumePoint bookmark) {}

    private final String label;
    private final byte[] file;
    private final SaveLineReader lines;

    SaveParser(String label, byte[] file) {
        this.label = label;
        this.file = file;
        lines = new SaveLineReader(file);
    }

    LoadedSave parse() throws BadInputException {
        try {
            if (isInAWiderEncoding()) {
                throw new BadInputException(
                        "it is in UTF-16 or UTF-32, and a save must be in UTF-8; save it again as UTF-8 in a text editor");
            }
            if (!lines.next()) {
                throw new BadInputException("the file is empty; choose another save");
            }
            return parseAfter(SaveHeader.read(lines.bytes()));
        } catch (BadInputException e) {
            throw new BadInputException(TextSanitiser.oneLine(label + ":" + lines.number() + ": " + e.getMessage()), e);
        }
    }

    /** Jackson would read the first line of such a file, but the others cannot be told apart by their bytes. */
    private boolean isInAWiderEncoding() {
        try (JsonParser parser = Json.MAPPER.createParser(file)) {
            return parser.getInputSource() instanceof Reader && parser.nextToken() == JsonToken.START_OBJECT;
        } catch (IOException e) {
            return false;
        }
    }

    private LoadedSave parseAfter(SaveHeader header) throws BadInputException {
        TurnAssembler turns = new TurnAssembler(header);
        int intactBytes = file.length;
        for (int badLines = 0; badLines < MOST_BAD_LINES && lines.next(); ) {
            try {
                parseLine(NegativeZeros.asFloats(lines.bytes()), header.setup(), turns);
            } catch (IOException | BadInputException e) {
                badLines++;
                if (isTorn()) {
                    intactBytes = lines.offset();
                } else {
                    turns.addBadLine(lines.number(), TextSanitiser.oneLine(SaveLineReader.describe(e)));
                }
            }
        }
        return turns.toSave(label, intactBytes < file.length, intactBytes);
    }

    private void parseLine(byte[] line, Setup setup, TurnAssembler turns) throws IOException, BadInputException {
        // Each kind is read straight into its record, since a tree would take floats through doubles.
        switch (kindOf(line)) {
            case "keyframe" -> {
                HashedKeyframe keyframe = READER.readValue(line, HashedKeyframe.class);
                SaveValidator.check(keyframe, setup);
                turns.addKeyframe(lines.number(), keyframe);
            }
            case "do" -> {
                Command command = READER.readValue(line, Command.class);
                SaveValidator.check((Record) command);
                turns.addCommand(command);
            }
            case "bookmark" -> {
                ResumePoint bookmark = Objects.requireNonNullElse(
                        READER.readValue(line, BookmarkLine.class).bookmark(), ResumePoint.NONE);
                SaveValidator.check(bookmark);
                turns.addBookmark(bookmark);
            }
            default -> throw new BadInputException("it is no known kind of line");
        }
    }

    /** Whether this bad line's writing was cut short. A whole JSON object was not, even if no line break follows it. */
    private boolean isTorn() {
        try {
            return lines.isUnterminated()
                    && !Json.MAPPER.readTree(lines.bytes()).isObject();
        } catch (IOException | BadInputException e) {
            return true;
        }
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
