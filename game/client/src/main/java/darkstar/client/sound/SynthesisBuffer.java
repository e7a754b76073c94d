package darkstar.client.sound;

import darkstar.danmaku.math.Dice;
import darkstar.danmaku.math.Trig;

/** One channel of sound being synthesised. Whatever runs past its end comes round to its start, so a loop has no seam. */
final class SynthesisBuffer {
    static final int RATE = 32_000;

    private static final int TABLE = 2048;
    private static final float PEAK = 0.9f;

    /** One cycle of a wave, as the strengths of its harmonics. There are few enough that none aliases at the pitches in use. */
    static final class Timbre {
        static final Timbre SINE = new Timbre(1);
        static final Timbre SOFT = new Timbre(1, 0.3f, 0.12f, 0.04f);
        static final Timbre HOLLOW = new Timbre(1, 0, 0.33f, 0, 0.16f, 0, 0.07f);
        static final Timbre BRASS = new Timbre(1, 0.6f, 0.42f, 0.3f, 0.2f, 0.13f, 0.08f, 0.05f, 0.03f);
        static final Timbre BELL = new Timbre(1, 0.1f, 0, 0.35f, 0, 0, 0.1f);

        private final float[] cycle = new float[TABLE + 1];

        private Timbre(float... harmonics) {
            for (int i = 0; i <= TABLE; i++) {
                for (int n = 0; n < harmonics.length; n++) {
                    cycle[i] += harmonics[n] * Trig.sin(360.0 * i * (n + 1) / TABLE);
                }
            }
        }

        private float at(double phase) {
            float place = (float) (phase - Math.floor(phase)) * (TABLE - 0.001f);
            int i = (int) place;
            return cycle[i] + (cycle[i + 1] - cycle[i]) * (place - i);
        }
    }

    /** When a sound starts, how long it takes to rise, and how long then to die away. */
    record Swell(double start, double rise, double fall) {
        static Swell struck(double start, double fall) {
            return new Swell(start, 0.004, fall);
        }

        private int length() {
            return (int) ((rise + fall) * RATE);
        }

        private float level(int sample) {
            double time = (double) sample / RATE;
            double share = time < rise ? time / rise : 1 - (time - rise) / fall;
            return (float) (time < rise ? share * share : share * share * Math.sqrt(share));
        }
    }

    private final float[] samples;
    private final Dice dice = new Dice(52, "noise", 0);

    SynthesisBuffer(double seconds) {
        samples = new float[(int) Math.round(seconds * RATE)];
    }

    /** The pitch of a MIDI note, of which 69 is concert A. */
    static double hertz(int note) {
        return 440 * Math.pow(2, (note - 69) / 12.0);
    }

    /** Glides from one pitch to another, by equal steps of the scale. */
    SynthesisBuffer tone(Timbre timbre, Swell swell, double from, double to, float gain) {
        int start = (int) (swell.start() * RATE);
        double stride = from / RATE;
        double glide = Math.pow(to / from, 1.0 / swell.length());
        double phase = 0;
        for (int i = 0; i < swell.length(); i++) {
            samples[(start + i) % samples.length] += gain * swell.level(i) * timbre.at(phase);
            phase += stride;
            stride *= glide;
        }
        return this;
    }

    SynthesisBuffer note(Timbre timbre, Swell swell, int note, float gain) {
        return tone(timbre, swell, hertz(note), hertz(note), gain);
    }

    /** A tone of constant volume for a loop. Its pitch is rounded to a whole number of cycles. */
    SynthesisBuffer hum(Timbre timbre, double pitch, float gain) {
        double cycles = Math.rint(pitch * samples.length / RATE);
        for (int i = 0; i < samples.length; i++) {
            samples[i] += gain * timbre.at(cycles * i / samples.length);
        }
        return this;
    }

    /** Noise through a ringing filter, whose cut-off glides. Up to about 5 kHz, past which the filter is unstable. */
    SynthesisBuffer noise(Swell swell, double from, double to, float gain) {
        int start = (int) (swell.start() * RATE);
        double tuning = 2 * Math.PI * from / RATE;
        double glide = Math.pow(to / from, 1.0 / swell.length());
        double low = 0;
        double band = 0;
        for (int i = 0; i < swell.length(); i++) {
            low += tuning * band;
            band += tuning * (dice.between(-1, 1) - low - 0.8 * band);
            // A narrower filter passes less, which is made up for here.
            samples[(start + i) % samples.length] += (float) (gain * swell.level(i) * (low + band) / Math.sqrt(tuning));
            tuning *= glide;
        }
        return this;
    }

    SynthesisBuffer echo(double delay, float feedback) {
        int lag = (int) (delay * RATE);
        float[] dry = samples.clone();
        float gain = feedback;
        for (int repeat = 1; gain > 0.02f; repeat++, gain *= feedback) {
            for (int i = 0; i < dry.length; i++) {
                samples[(i + repeat * lag) % samples.length] += gain * dry[i];
            }
        }
        return this;
    }

    /** Channels of equal length, interleaved, with the loudest sample at {@code level} of the most that is safe. */
    static short[] master(float level, SynthesisBuffer... channels) {
        float loudest = 1e-6f;
        for (SynthesisBuffer channel : channels) {
            for (float sample : channel.samples) {
                loudest = Math.max(loudest, Math.abs(sample));
            }
        }
        short[] pcm = new short[channels.length * channels[0].samples.length];
        for (int i = 0; i < pcm.length; i++) {
            pcm[i] = (short) (channels[i % channels.length].samples[i / channels.length]
                    / loudest
                    * level
                    * PEAK
                    * Short.MAX_VALUE);
        }
        return pcm;
    }
}
