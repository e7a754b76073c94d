package darkstar.client.sound;

import darkstar.core.content.Asset;
import darkstar.core.content.BadInputException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.ShortBuffer;
import java.util.Locale;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;
import org.lwjgl.stb.STBVorbis;
import org.lwjgl.stb.STBVorbisInfo;
import org.lwjgl.system.MemoryUtil;

/** Sixteen-bit samples, with their channels interleaved. */
final class AudioClip {
    /** Five minutes of stereo at 48 kHz. */
    private static final int MOST_SAMPLES = 5 * 60 * 2 * 48_000;

    private static final int LOWEST_RATE = 4000;
    private static final int HIGHEST_RATE = 192_000;

    final short[] samples;
    final int channels;
    final int rate;

    AudioClip(short[] samples, int channels, int rate) {
        this.samples = samples;
        this.channels = channels;
        this.rate = rate;
    }

    /** Ogg Vorbis or WAV, by the file's name. */
    static AudioClip decode(Asset file) throws BadInputException {
        return file.path().toLowerCase(Locale.ROOT).endsWith(".ogg") ? vorbis(file) : wave(file);
    }

    /** Mixes down to one channel, since OpenAL positions only mono sounds. */
    AudioClip mono() {
        short[] mixed = new short[samples.length / channels];
        for (int i = 0; i < mixed.length; i++) {
            mixed[i] = (short) ((samples[i * channels] + samples[(i + 1) * channels - 1]) / 2);
        }
        return new AudioClip(mixed, 1, rate);
    }

    private static AudioClip wave(Asset file) throws BadInputException {
        try (AudioInputStream stored = AudioSystem.getAudioInputStream(new ByteArrayInputStream(file.bytes()))) {
            int channels = stored.getFormat().getChannels();
            float rate = stored.getFormat().getSampleRate();
            require(file, channels, (int) rate, 1);
            short[] samples = stored.getFormat().getEncoding().equals(AudioFormat.Encoding.PCM_FLOAT)
                    ? clippedFloats(stored)
                    : wholeNumbers(stored);
            require(file, channels, (int) rate, samples.length);
            return new AudioClip(samples, channels, (int) rate);
        } catch (UnsupportedAudioFileException | IOException | IllegalArgumentException e) {
            throw new BadInputException(
                    file.label() + ": not a WAV that can be read; export it as 16-bit WAV, or as Ogg Vorbis named .ogg",
                    e);
        }
    }

    private static short[] wholeNumbers(AudioInputStream stored) throws IOException {
        ShortBuffer values =
                convert(stored, AudioFormat.Encoding.PCM_SIGNED, Short.BYTES).asShortBuffer();
        short[] samples = new short[values.remaining()];
        values.get(samples);
        return samples;
    }

    /** Floats may pass full scale, where Java's own conversion would wrap them round to the other sign. */
    private static short[] clippedFloats(AudioInputStream stored) throws IOException {
        FloatBuffer values =
                convert(stored, AudioFormat.Encoding.PCM_FLOAT, Float.BYTES).asFloatBuffer();
        short[] samples = new short[values.remaining()];
        for (int i = 0; i < samples.length; i++) {
            samples[i] = (short) (Math.max(-1, Math.min(1, values.get(i))) * Short.MAX_VALUE);
        }
        return samples;
    }

    /** Whole frames only. */
    private static ByteBuffer convert(AudioInputStream stored, AudioFormat.Encoding encoding, int sampleBytes)
            throws IOException {
        int channels = stored.getFormat().getChannels();
        float rate = stored.getFormat().getSampleRate();
        int frameBytes = sampleBytes * channels;
        AudioFormat wanted =
                new AudioFormat(encoding, rate, sampleBytes * Byte.SIZE, channels, frameBytes, rate, false);
        byte[] bytes = AudioSystem.getAudioInputStream(wanted, stored).readAllBytes();
        return ByteBuffer.wrap(bytes, 0, bytes.length / frameBytes * frameBytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static AudioClip vorbis(Asset file) throws BadInputException {
        byte[] bytes = file.bytes();
        ByteBuffer memory = MemoryUtil.memAlloc(bytes.length + 1).put(0, bytes).limit(bytes.length);
        long decoder = STBVorbis.stb_vorbis_open_memory(memory, new int[1], null);
        try (STBVorbisInfo info = STBVorbisInfo.malloc()) {
            if (decoder == 0) {
                throw new BadInputException(
                        file.label() + ": not Ogg Vorbis that can be read; export it again, and not as Opus");
            }
            STBVorbis.stb_vorbis_get_info(decoder, info);
            long length =
                    Integer.toUnsignedLong(STBVorbis.stb_vorbis_stream_length_in_samples(decoder)) * info.channels();
            require(file, info.channels(), info.sample_rate(), length);
            short[] samples = new short[(int) length];
            STBVorbis.stb_vorbis_get_samples_short_interleaved(decoder, info.channels(), samples);
            return new AudioClip(samples, info.channels(), info.sample_rate());
        } finally {
            if (decoder != 0) {
                STBVorbis.stb_vorbis_close(decoder);
            }
            MemoryUtil.memFree(memory.clear());
        }
    }

    private static void require(Asset file, int channels, int rate, long samples) throws BadInputException {
        if (channels < 1
                || channels > 2
                || rate < LOWEST_RATE
                || rate > HIGHEST_RATE
                || samples < 1
                || samples > MOST_SAMPLES) {
            throw new BadInputException(
                    file.label()
                            + ": it must be mono or stereo, at 4 to 192 kHz, not empty, and at most five minutes of stereo at 48 kHz; export it again");
        }
    }
}
