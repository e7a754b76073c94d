package darkstar.danmaku.pattern;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.zip.DeflaterInputStream;
import java.util.zip.InflaterInputStream;

/**
 * A pattern's JSON, compressed, since a script's unrolled loops are long and much alike.
 *
 * @param bytes the JSON's length, so that a reader can refuse too much before it unpacks any
 * @param zlib the JSON, deflated, in Base64
 */
public record Packed(int bytes, String zlib) {
    public static final int MOST_BYTES = 2 << 20;

    static Packed of(String json) {
        byte[] plain = json.getBytes(StandardCharsets.US_ASCII);
        try (InputStream deflated = new DeflaterInputStream(new ByteArrayInputStream(plain))) {
            return new Packed(plain.length, Base64.getEncoder().encodeToString(deflated.readAllBytes()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    byte[] json() throws IOException {
        try (InputStream inflated = new InflaterInputStream(
                new ByteArrayInputStream(Base64.getDecoder().decode(zlib)))) {
            byte[] plain = inflated.readNBytes(Math.min(bytes, MOST_BYTES));
            if (plain.length != bytes || inflated.read() >= 0) {
                throw new IOException("not of its stated length");
            }
            return plain;
        }
    }
}
