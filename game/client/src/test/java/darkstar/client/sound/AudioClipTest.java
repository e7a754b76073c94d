package darkstar.client.sound;

import static org.assertj.core.api.Assertions.assertThat;

import darkstar.core.content.Asset;
import darkstar.core.pack.StoredPack;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AudioClipTest {
    private static final short FLOAT_FORMAT = 3;

    @ParameterizedTest
    @ValueSource(ints = {Float.BYTES, Double.BYTES})
    void floatsAboveFullScaleClip(int width, @TempDir Path folder) throws Exception {
        float[] levels = {0.5f, 1, 1.2f, -1.2f, Float.POSITIVE_INFINITY, Float.NaN};
        int length = levels.length * width;
        ByteBuffer wave = ByteBuffer.allocate(44 + length).order(ByteOrder.LITTLE_ENDIAN);
        wave.put(ascii("RIFF")).putInt(36 + length).put(ascii("WAVEfmt ")).putInt(16);
        wave.putShort(FLOAT_FORMAT).putShort((short) 1).putInt(8000).putInt(8000 * width);
        wave.putShort((short) width).putShort((short) (width * Byte.SIZE));
        wave.put(ascii("data")).putInt(length);
        for (float level : levels) {
            if (width == Float.BYTES) {
                wave.putFloat(level);
            } else {
                wave.putDouble(level);
            }
        }
        Files.write(folder.resolve("loud.wav"), wave.array());
        Files.createFile(folder.resolve("pack.toml"));

        AudioClip clip = AudioClip.decode(new Asset(StoredPack.open(folder), "loud.wav"));

        assertThat(clip.samples).containsExactly(16383, 32767, 32767, -32767, 32767, 0);
    }

    private static byte[] ascii(String text) {
        return text.getBytes(StandardCharsets.US_ASCII);
    }
}
