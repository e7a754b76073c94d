package darkstar.client.sound;

import static darkstar.client.sound.Waveform.Swell.struck;
import static darkstar.client.sound.Waveform.Timbre.BELL;
import static darkstar.client.sound.Waveform.Timbre.BRASS;
import static darkstar.client.sound.Waveform.Timbre.HOLLOW;
import static darkstar.client.sound.Waveform.Timbre.SINE;
import static darkstar.client.sound.Waveform.Timbre.SOFT;

import darkstar.client.sound.Waveform.Swell;

/** The sound effects, each with its relative volume and how to synthesise it. Those with a tune are in D minor, like the music. */
enum SoundEffect {
    FOCUS(0.16f),
    CONFIRM(0.3f),
    REFUSE(0.3f),
    TURN_PAGE(0.2f),
    TURN(0.4f),
    FIRE(0.8f),
    LAUNCH(0.7f),
    ARMED(0.6f),
    BARRAGE_OPEN(0.7f),
    SHELL_HIT(1),
    BULLET_HIT(0.7f),
    CRASH(0.9f),
    WRECK(1),
    ROCK(0.7f),
    SIZZLE(0.7f),
    BOUNCE(0.7f),
    JUMP(0.7f),
    BLAST(1),
    SWALLOW(0.9f),
    SCRAP(0.25f),
    GRAZE(0.25f),
    PURCHASE(0.45f),
    ALARM(0.4f),
    STAR_CONTRACT(0.7f),
    PULSE(1),
    COLLAPSE(0.85f),
    IMPLOSION(1),
    BOLT(0.13f),
    PING(0.14f),
    WIN(0.55f),
    LOSS(0.55f),

    /** These four are loops. */
    ENGINE(0.4f),
    SHELL(0.4f),
    HUM(0.5f),
    STRAIN(0.3f);

    private final float level;

    SoundEffect(float level) {
        this.level = level;
    }

    short[] synthesise() {
        return Waveform.master(level, wave());
    }

    private Waveform wave() {
        return switch (this) {
            case FOCUS -> new Waveform(0.06).note(SOFT, struck(0, 0.05), 81, 1);
            case CONFIRM -> tune(BELL, 0.05, 0.2, 74, 81);
            case REFUSE -> tune(HOLLOW, 0.09, 0.13, 53, 50);
            case TURN_PAGE -> new Waveform(0.6).noise(new Swell(0, 0.25, 0.3), 300, 1500, 1);
            case TURN -> tune(BELL, 0.11, 0.7, 62, 69, 74);
            case FIRE -> blast(0.7, 2600, 170).tone(HOLLOW, struck(0, 0.3), 900, 110, 0.5f);
            case LAUNCH -> blast(0.8, 900, 120).tone(SOFT, new Swell(0, 0.1, 0.6), 200, 700, 0.4f);
            case ARMED -> tune(HOLLOW, 0.08, 0.25, 69, 74, 69, 81);
            case BARRAGE_OPEN ->
                tune(BELL, 0.045, 1.1, 50, 62, 65, 69, 72, 76).noise(new Swell(0, 0.2, 1), 500, 3500, 0.3f);
            case SHELL_HIT -> clang(blast(1.2, 3800, 130), 196);
            case BULLET_HIT ->
                new Waveform(0.35).tone(BRASS, struck(0, 0.25), 520, 130, 1).noise(struck(0, 0.15), 4500, 900, 0.7f);
            case CRASH -> clang(blast(0.9, 1400, 90), 121);
            case WRECK ->
                clang(blast(3.2, 3000, 75), 147)
                        .noise(struck(0.25, 2), 1800, 60, 0.9f)
                        .noise(struck(0.55, 2.5), 1100, 40, 0.8f);
            case ROCK ->
                blast(0.9, 1500, 95)
                        .noise(struck(0.09, 0.12), 2800, 1200, 0.5f)
                        .noise(struck(0.21, 0.15), 2200, 900, 0.35f);
            case SIZZLE ->
                new Waveform(1.2).noise(new Swell(0, 0.05, 1.1), 4800, 400, 1).tone(SINE, struck(0, 1), 300, 50, 1);
            case BOUNCE ->
                clang(new Waveform(0.9), 880)
                        .noise(struck(0, 0.1), 4800, 2500, 0.5f)
                        .tone(SOFT, struck(0, 0.16), 220, 110, 0.7f);
            case JUMP ->
                new Waveform(1.2)
                        .tone(HOLLOW, struck(0, 0.22), 1175, 147, 0.7f)
                        .tone(BELL, new Swell(0.1, 0.1, 0.4), 220, 1175, 0.8f)
                        .noise(new Swell(0, 0.15, 0.35), 400, 3600, 0.3f)
                        .tone(BELL, struck(0.32, 0.8), 1175, 1175, 0.25f);
            case BLAST -> blast(1.8, 4200, 110).noise(struck(0.07, 1.2), 900, 50, 0.9f);
            case SWALLOW -> blast(2.4, 1100, 70).tone(BRASS, new Swell(0, 0.1, 1.8), 147, 37, 0.7f);
            case SCRAP -> tune(BELL, 0.05, 0.22, 86, 93);
            case GRAZE ->
                new Waveform(0.14).tone(SINE, struck(0, 0.12), 2600, 3700, 1).noise(struck(0, 0.07), 5000, 4000, 0.4f);
            case PURCHASE -> tune(BELL, 0.06, 0.4, 69, 74, 77, 81);
            case ALARM -> tune(HOLLOW, 0.2, 0.2, 77, 71, 77, 71);
            case STAR_CONTRACT ->
                new Waveform(1.2)
                        .noise(new Swell(0, 1.05, 0.08), 90, 2600, 1)
                        .tone(BRASS, new Swell(0, 1.05, 0.08), 37, 147, 0.8f);
            case PULSE ->
                blast(3, 2200, 80)
                        .tone(BRASS, struck(0, 2.6), 73.4, 70, 0.5f)
                        .noise(new Swell(0.1, 0.5, 2), 1500, 150, 0.4f);
            case COLLAPSE ->
                new Waveform(3)
                        .noise(new Swell(0, 2.8, 0.08), 50, 4200, 1)
                        .tone(BRASS, new Swell(0, 2.8, 0.08), 28, 294, 0.8f);
            case IMPLOSION ->
                blast(6, 4500, 95)
                        .tone(BRASS, struck(0, 5.5), 73.4, 28, 0.7f)
                        .tone(BELL, new Swell(0.2, 1, 4.5), 1175, 1170, 0.08f);
            case BOLT -> new Waveform(0.1).tone(HOLLOW, struck(0, 0.09), 1500, 500, 1);
            case PING -> new Waveform(0.08).note(BELL, struck(0, 0.07), 86, 1);
            case WIN -> tune(BRASS, 0.14, 1.5, 50, 57, 62, 66, 69, 74);
            case LOSS -> tune(SOFT, 0.28, 1.5, 69, 65, 62, 61, 50);
            case ENGINE -> rush(380).hum(BRASS, 62, 0.25f);
            case SHELL -> rush(1900).hum(SINE, 740, 0.3f).hum(SINE, 747, 0.3f);
            case HUM ->
                new Waveform(4)
                        .hum(BRASS, 36.7, 1)
                        .hum(SOFT, 73.25, 0.6f)
                        .hum(SOFT, 73.75, 0.6f)
                        .hum(SINE, 110, 0.3f);
            case STRAIN ->
                new Waveform(2)
                        .hum(SOFT, 294, 1)
                        .hum(SOFT, 297, 0.8f)
                        .hum(SINE, 311, 0.6f)
                        .hum(SINE, 415, 0.4f);
        };
    }

    /** Notes one after another, each ringing on. */
    private static Waveform tune(Waveform.Timbre timbre, double gap, double ring, int... notes) {
        Waveform wave = new Waveform(gap * notes.length + ring + 0.02);
        for (int i = 0; i < notes.length; i++) {
            wave.note(timbre, struck(gap * i, ring), notes[i], 1);
        }
        return wave;
    }

    /** An explosion: noise with a falling cut-off, over a low tone with a falling pitch. */
    private static Waveform blast(double seconds, double crack, double thump) {
        return new Waveform(seconds + 0.02)
                .noise(struck(0, seconds), crack, 70, 1)
                .tone(SOFT, struck(0, 0.6 * seconds), thump, 32, 1.3f);
    }

    /** Struck metal has partials that are no harmonics. */
    private static Waveform clang(Waveform wave, double pitch) {
        for (double ratio : new double[] {1, 2.76, 5.4, 8.93}) {
            wave.tone(SINE, struck(0, 0.8 / Math.sqrt(ratio)), pitch * ratio, pitch * ratio * 0.97, 0.3f);
        }
        return wave;
    }

    /** Gusts that overlap into a steady rush. */
    private static Waveform rush(double cutOff) {
        Waveform wave = new Waveform(2);
        for (int gust = 0; gust < 8; gust++) {
            wave.noise(new Swell(0.25 * gust, 0.7, 0.7), cutOff, cutOff, 0.6f);
        }
        return wave;
    }
}
