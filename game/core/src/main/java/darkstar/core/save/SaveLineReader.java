package darkstar.core.save;

import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.JsonMappingException;
import darkstar.core.content.BadInputException;
import darkstar.core.content.Json;
import darkstar.core.content.TextSanitiser;
import darkstar.danmaku.pattern.PatternException;
import java.io.IOException;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.io.ByteOrderMark;

/** A save's bytes, a line at a time, with blank lines skipped. It keeps count of bytes, so that a torn end can be cut off. */
final class SaveLineReader {
    static final int MAX_FILE_BYTES = 64 << 20;
    static final int MAX_LINES = 1_000_000;
    static final int MAX_LINE_BYTES = 4 << 20;

    private final byte[] file;
    private int start;
    private int end;
    private int number;

    SaveLineReader(byte[] file) {
        this.file = file;
        end = ByteOrderMark.UTF_8.matches(IntStream.range(0, Math.min(3, file.length))
                        .map(i -> file[i] & 0xFF)
                        .toArray())
                ? 2
                : -1;
    }

    /** Moves to the next line that has anything on it, and says whether there is one. */
    boolean next() throws BadInputException {
        for (boolean blank = true; blank; ) {
            start = end + 1;
            if (start >= file.length) {
                return false;
            }
            for (end = start; end < file.length && file[end] != '\n'; end++) {
                blank &= file[end] == ' ' || file[end] == '\t' || file[end] == '\r';
            }
            if (++number > MAX_LINES) {
                throw new BadInputException(
                        "a save has at most " + MAX_LINES + " lines; choose a file that the game wrote");
            }
        }
        return true;
    }

    /** A carriage return at its end is only space, to JSON. */
    byte[] bytes() throws BadInputException {
        if (end - start > MAX_LINE_BYTES) {
            throw new BadInputException(
                    "it is over " + (MAX_LINE_BYTES >> 20) + " MB long, which no line of a save is");
        }
        return Arrays.copyOfRange(file, start, end);
    }

    int number() {
        return Math.max(1, number);
    }

    /** Where this line starts in the file. */
    int offset() {
        return start;
    }

    /** Whether this line runs to the end of the file with no line break, as one does whose writing was cut short. */
    boolean isUnterminated() {
        return end == file.length;
    }

    /** What is wrong with a line, without the parser's talk of classes. */
    static String describe(Exception failure) {
        if (failure instanceof StreamConstraintsException || failure.getCause() instanceof StreamConstraintsException) {
            return "it is nested over " + Json.MAX_DEPTH + " deep, or has an oversized value";
        }
        if (failure.getCause() instanceof PatternException) {
            return "a pattern cannot be read";
        }
        if (failure instanceof JsonMappingException mapping && !(failure.getCause() instanceof JsonParseException)) {
            String field = mapping.getPath().stream()
                    .map(JsonMappingException.Reference::getFieldName)
                    .filter(Objects::nonNull)
                    .collect(Collectors.joining("."));
            return field.isEmpty() ? "it is no known kind of line" : field + " has a wrong value";
        }
        return failure instanceof IOException
                ? "it is not valid JSON"
                : TextSanitiser.shorten(String.valueOf(failure.getMessage()), 200);
    }
}
