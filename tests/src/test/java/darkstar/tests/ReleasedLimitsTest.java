package darkstar.tests;

import static org.assertj.core.api.Assertions.assertThat;

import darkstar.core.save.LoadedSave;
import darkstar.core.save.Verification;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;

/**
 * Pins a match that release 1.0.0 recorded, in which a flare passes the limit on memory and so stops the barrage after it. Never
 * record it again, and never change a literal in this class.
 */
class ReleasedLimitsTest {
    private static final Path FILE =
            Path.of(System.getProperty("darkstar.root"), "tests/recorded/over-the-limits.jsonl");

    private static Verification verify(String text) throws Exception {
        return Verification.on(
                LoadedSave.read("test", new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8))));
    }

    @Test
    void theFileIsUnchanged() throws Exception {
        byte[] bytes = Files.readString(FILE).replace("\r\n", "\n").getBytes(StandardCharsets.UTF_8);
        assertThat(HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes)))
                .isEqualTo("853e4e129486cbb97f010ff8819e3b0e0b3a1dc3c8d3e25dc2915c9d4ca4bdfd");
    }

    @Test
    void itEndsAsItDidOnlyUnderTheLimitsOfItsRelease() throws Exception {
        String text = Files.readString(FILE);
        assertThat(verify(text)).isEqualTo(new Verification(4, "69c1374e3872ec38", null));

        String perPattern = text.replace("\"format\":1,", "\"format\":2,\"per_pattern_limits\":true,");
        assertThat(verify(perPattern).mismatch()).isNotNull();
    }
}
