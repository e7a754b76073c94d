package darkstar.client.sound;

import darkstar.client.sound.SynthesisBuffer.Swell;
import darkstar.client.sound.SynthesisBuffer.Timbre;

/** The music: eight bars in D minor, arranged for each of the star's five phases. Each is faster, and adds a part. */
final class MusicSynthesiser {
    static final int PHASES = 5;

    private static final int BARS = 8;

    /** MIDI notes: the bass, then three above it. The last chord pulls back to the first. */
    private static final int[][] CHORDS = {
        {38, 57, 62, 65}, {38, 57, 64, 65}, {34, 58, 62, 65}, {34, 57, 62, 65},
        {31, 58, 62, 67}, {36, 55, 64, 67}, {33, 57, 62, 64}, {33, 57, 61, 64}
    };

    /** The bosses' music leans on the flattened second, and its tune climbs. */
    private static final int[][] BOSS_CHORDS = {
        {38, 57, 62, 65}, {39, 58, 63, 67}, {38, 57, 62, 65}, {36, 55, 60, 63},
        {38, 57, 62, 65}, {39, 58, 63, 67}, {31, 58, 62, 67}, {33, 57, 61, 67}
    };

    private static final int[] BOSS_MELODY = {62, 69, 70, 67, 69, 74, 75, 72, 74, 81, 82, 79, 82, 86, 85, 81};

    /** Two notes to a bar, and 0 for a rest. */
    private static final int[] MELODY = {74, 0, 76, 77, 74, 0, 81, 77, 79, 74, 76, 72, 74, 76, 73, 0};

    /** Places in a chord, for each eighth of a bar. */
    private static final int[] ARPEGGIO = {1, 2, 3, 2, 1, 3, 2, 3};

    private final int phase;
    private final double beat;
    private final int[][] chords;
    private final int[] melody;

    private MusicSynthesiser(int phase, int beatsAMinute, int[][] chords, int[] melody) {
        this.chords = chords;
        this.melody = melody;
        this.phase = phase;
        beat = 60.0 / beatsAMinute;
    }

    /** A loop in stereo. {@code phase} counts from 0. */
    static short[] synthesise(int phase) {
        return new MusicSynthesiser(phase, 72 + 15 * phase, CHORDS, MELODY).stereo();
    }

    /** Another tune, with every part of the last phase. */
    static short[] synthesiseForBosses() {
        return new MusicSynthesiser(PHASES - 1, 152, BOSS_CHORDS, BOSS_MELODY).stereo();
    }

    private short[] stereo() {
        return SynthesisBuffer.master(0.55f + 0.05f * phase, channel(-1), channel(1));
    }

    /** The two sides are tuned a little apart and echo differently, which is what makes it wide. */
    private SynthesisBuffer channel(int side) {
        SynthesisBuffer wave = new SynthesisBuffer(4 * beat * BARS);
        for (int bar = 0; bar < BARS; bar++) {
            playHarmony(wave, bar, side);
        }
        wave.echo(beat * (side < 0 ? 0.75 : 0.5), 0.38f);
        for (int bar = 0; bar < BARS; bar++) {
            playRhythm(wave, bar);
        }
        return wave;
    }

    private void playHarmony(SynthesisBuffer wave, int bar, int side) {
        int[] chord = chords[bar];
        for (int voice = 1; voice < chord.length; voice++) {
            double pitch = SynthesisBuffer.hertz(chord[voice]) * (1 + 0.002 * side * (voice - 1.7));
            wave.tone(
                    phase < 3 ? Timbre.SOFT : Timbre.BRASS,
                    new Swell((4 * bar) * beat, 1.5 * beat, 5.5 * beat),
                    pitch,
                    pitch,
                    0.13f);
        }
        for (int half = 0; half < 2; half++) {
            int note = melody[2 * bar + half];
            if (note > 0) {
                wave.note(
                        phase < 4 ? Timbre.BELL : Timbre.HOLLOW,
                        new Swell((4 * bar + 2 * half) * beat, 0.01, 3 * beat),
                        note,
                        0.17f);
            }
        }
        int steps = phase == 0 ? 0 : phase < 3 ? 8 : 16;
        for (int step = 0; step < steps; step++) {
            int note = chord[ARPEGGIO[step % ARPEGGIO.length]] + (phase >= 3 && step % 4 == 3 ? 12 : 0);
            float gain = step % 2 == 0 == side < 0 ? 0.13f : 0.07f;
            wave.note(Timbre.HOLLOW, Swell.struck((4 * bar + 4.0 * step / steps) * beat, 0.6 * beat), note, gain);
        }
    }

    private void playRhythm(SynthesisBuffer wave, int bar) {
        int bass = chords[bar][0];
        if (phase < 2) {
            wave.note(Timbre.SOFT, new Swell((4 * bar) * beat, 0.3 * beat, 5 * beat), bass, 0.34f);
        }
        for (int eighth = 0; eighth < 8 && phase >= 2; eighth++) {
            double time = (4 * bar + eighth / 2.0) * beat;
            wave.note(Timbre.BRASS, Swell.struck(time, 0.7 * beat), bass + (eighth % 4 == 3 ? 12 : 0), 0.3f);
            if (eighth % (phase == 4 ? 2 : 4) == 0) {
                wave.tone(Timbre.SINE, Swell.struck(time, 0.22), 130, 36, 0.75f);
            }
            if (phase >= 3) {
                boolean snare = eighth % 4 == 2;
                wave.noise(
                        Swell.struck(time, snare ? 0.2 : 0.05),
                        snare ? 2600 : 5000,
                        snare ? 1100 : 5000,
                        snare ? 0.3f : 0.1f);
            }
        }
    }
}
