package darkstar.client.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import darkstar.core.content.BadInputException;
import darkstar.core.content.Manifest;
import darkstar.core.pack.StoredPack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The sample pack has a WAV of 0.3 s for firing, and an Ogg of a 2 kHz tone for all the music. */
class PackSoundTest {
    @Test
    void itsFilesAreHeardInPlaceOfTheSynthesiser() throws BadInputException {
        Manifest pack =
                Manifest.of(StoredPack.open(Path.of(System.getProperty("darkstar.root"), "tests/samples/pack.zip")));
        AudioDevice device = AudioDevice.loopback();
        try (GameAudio sound = new GameAudio(pack.sounds(), () -> Optional.of(device), Runnable::run)) {
            sound.start();
            OpenAlPlayback mixer = sound.mixer().orElseThrow();
            mixer.play("fire", null, 1, 1);
            assertThat(crossings(device.record(0.32f))).isGreaterThan(200);
            assertThat(SoundTest.peak(device.record(0.2f))).isLessThan(1e-3f);

            sound.advance(2, 100, 100, 0);
            mixer.hold(SoundEffect.HUM, null, 0, 1);
            device.record(0.1f);
            assertThat(crossings(device.record(0.25f))).isCloseTo(1000, within(30L));
        }
        assertThat(new SoundLibrary(pack.sounds()).trackOf(4)).isZero();
    }

    @Test
    void everyEffectAnswersToANameInTheManual() throws IOException {
        String manual = Files.readString(Path.of(System.getProperty("darkstar.root"), "docs/modders/packs.md"));
        assertThat(SoundEffect.values())
                .allSatisfy(effect -> assertThat(manual).contains("`" + SoundLibrary.name(effect) + "`"));
    }

    private static long crossings(float[] stereo) {
        return IntStream.range(1, stereo.length / 2)
                .filter(i -> stereo[2 * i] < 0 != stereo[2 * i - 2] < 0)
                .count();
    }
}
