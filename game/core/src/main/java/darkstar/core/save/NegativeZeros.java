package darkstar.core.save;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import darkstar.core.content.Json;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;

/** Tools such as jq 1.6 write -0.0 as -0. Jackson reads that as the integer 0, and a hash tells the two zeros apart. */
final class NegativeZeros {
    private static final String WHOLE = "-0";

    private NegativeZeros() {}

    /** The same line of JSON, with each number -0 spelled -0.0. */
    static byte[] asFloats(byte[] line) throws IOException {
        ByteArrayOutputStream spelled = new ByteArrayOutputStream(line.length);
        int copied = 0;
        try (JsonParser parser = Json.MAPPER.createParser(line)) {
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                if (token == JsonToken.VALUE_NUMBER_INT && parser.getText().equals(WHOLE)) {
                    // A line that is not UTF-8 has no offsets in bytes.
                    int start = (int) parser.currentTokenLocation().getByteOffset();
                    if (start >= copied) {
                        spelled.write(line, copied, start - copied);
                        spelled.writeBytes("-0.0".getBytes(StandardCharsets.UTF_8));
                        copied = start + WHOLE.length();
                    }
                }
            }
        }
        spelled.write(line, copied, line.length - copied);
        return spelled.toByteArray();
    }
}
