package darkstar.client.sound;

import static darkstar.client.sound.SynthesisBuffer.Swell.struck;
import static darkstar.client.sound.SynthesisBuffer.Timbre.BELL;
import static darkstar.client.sound.SynthesisBuffer.Timbre.BRASS;
import static darkstar.client.sound.SynthesisBuffer.Timbre.HOLLOW;
import static darkstar.client.sound.SynthesisBuffer.Timbre.SINE;
import static darkstar.client.sound.SynthesisBuffer.Timbre.SOFT;

import darkstar.client.sound.SynthesisBuffer.Swell;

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
    HEAVY_BOLT(0.24f),
    SIREN(0.55f),
    PING(0.14f),
    WIN(0.55f),
    LOSS(0.55f),

    BURST(0.8f),
    TRICK(0.5f),
    PIERCE(0.7f),
    SHIELD_UP(0.55f),
    SHIELD_DOWN(0.8f),
    STEAL(0.45f),
    CRATE(0.55f),
    CHARGED(0.45f),
    BOMB(1),
    /** From here to {@link #BUZZ} they suit a weapon as it is fired. */
    CANNON(1),
    VOLLEY(0.7f),
    MORTAR(0.8f),
    SWELL(0.7f),
    ROCKET(0.7f),
    SPRING(0.6f),
    WHIRR(0.55f),
    BEAM(0.75f),
    CHIME(0.55f),
    HORN(0.7f),
    TWANG(0.7f),
    GURGLE(0.55f),
    BEEPS(0.5f),
    THROB(0.75f),
    SHIMMER(0.4f),
    BUZZ(0.5f),
    /** From here to {@link #SNAP} they suit a weapon's shell as it ends. */
    ANVIL(1),
    POP(0.6f),
    CRACKLE(0.75f),
    THUNDER(1),
    IGNITE(0.75f),
    GONG(0.75f),
    GRIND(0.75f),
    SCORCH(0.7f),
    CHORD(0.75f),
    THUD(1),
    RATTLE(0.7f),
    SLURP(0.7f),
    LATCH(0.6f),
    VACUUM(0.9f),
    SNAP(0.7f),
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
        return SynthesisBuffer.master(level, wave());
    }

    private SynthesisBuffer wave() {
        return switch (this) {
            case FOCUS -> new SynthesisBuffer(0.06).note(SOFT, struck(0, 0.05), 81, 1);
            case CONFIRM -> tune(BELL, 0.05, 0.2, 74, 81);
            case REFUSE -> tune(HOLLOW, 0.09, 0.13, 53, 50);
            case TURN_PAGE -> new SynthesisBuffer(0.6).noise(new Swell(0, 0.25, 0.3), 300, 1500, 1);
            case TURN -> tune(BELL, 0.11, 0.7, 62, 69, 74);
            case FIRE -> blast(0.7, 2600, 170).tone(HOLLOW, struck(0, 0.3), 900, 110, 0.5f);
            case LAUNCH -> blast(0.8, 900, 120).tone(SOFT, new Swell(0, 0.1, 0.6), 200, 700, 0.4f);
            case ARMED -> tune(HOLLOW, 0.08, 0.25, 69, 74, 69, 81);
            case BARRAGE_OPEN ->
                tune(BELL, 0.045, 1.1, 50, 62, 65, 69, 72, 76).noise(new Swell(0, 0.2, 1), 500, 3500, 0.3f);
            case SHELL_HIT -> clang(blast(1.2, 3800, 130), 196);
            case BULLET_HIT ->
                new SynthesisBuffer(0.35)
                        .tone(BRASS, struck(0, 0.25), 520, 130, 1)
                        .noise(struck(0, 0.15), 4500, 900, 0.7f);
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
                new SynthesisBuffer(1.2)
                        .noise(new Swell(0, 0.05, 1.1), 4800, 400, 1)
                        .tone(SINE, struck(0, 1), 300, 50, 1);
            case BOUNCE ->
                clang(new SynthesisBuffer(0.9), 880)
                        .noise(struck(0, 0.1), 4800, 2500, 0.5f)
                        .tone(SOFT, struck(0, 0.16), 220, 110, 0.7f);
            case JUMP ->
                new SynthesisBuffer(1.2)
                        .tone(HOLLOW, struck(0, 0.22), 1175, 147, 0.7f)
                        .tone(BELL, new Swell(0.1, 0.1, 0.4), 220, 1175, 0.8f)
                        .noise(new Swell(0, 0.15, 0.35), 400, 3600, 0.3f)
                        .tone(BELL, struck(0.32, 0.8), 1175, 1175, 0.25f);
            case BLAST -> blast(1.8, 4200, 110).noise(struck(0.07, 1.2), 900, 50, 0.9f);
            case SWALLOW -> blast(2.4, 1100, 70).tone(BRASS, new Swell(0, 0.1, 1.8), 147, 37, 0.7f);
            case SCRAP -> tune(BELL, 0.05, 0.22, 86, 93);
            case GRAZE ->
                new SynthesisBuffer(0.14)
                        .tone(SINE, struck(0, 0.12), 2600, 3700, 1)
                        .noise(struck(0, 0.07), 5000, 4000, 0.4f);
            case PURCHASE -> tune(BELL, 0.06, 0.4, 69, 74, 77, 81);
            case ALARM -> tune(HOLLOW, 0.2, 0.2, 77, 71, 77, 71);
            case STAR_CONTRACT ->
                new SynthesisBuffer(1.2)
                        .noise(new Swell(0, 1.05, 0.08), 90, 2600, 1)
                        .tone(BRASS, new Swell(0, 1.05, 0.08), 37, 147, 0.8f);
            case PULSE ->
                blast(3, 2200, 80)
                        .tone(BRASS, struck(0, 2.6), 73.4, 70, 0.5f)
                        .noise(new Swell(0.1, 0.5, 2), 1500, 150, 0.4f);
            case COLLAPSE ->
                new SynthesisBuffer(3)
                        .noise(new Swell(0, 2.8, 0.08), 50, 4200, 1)
                        .tone(BRASS, new Swell(0, 2.8, 0.08), 28, 294, 0.8f);
            case IMPLOSION ->
                blast(6, 4500, 95)
                        .tone(BRASS, struck(0, 5.5), 73.4, 28, 0.7f)
                        .tone(BELL, new Swell(0.2, 1, 4.5), 1175, 1170, 0.08f);
            case BOLT -> new SynthesisBuffer(0.1).tone(HOLLOW, struck(0, 0.09), 1500, 500, 1);
            case HEAVY_BOLT ->
                new SynthesisBuffer(0.25)
                        .tone(BRASS, struck(0, 0.24), 880, 110, 1)
                        .noise(struck(0, 0.1), 4000, 800, 0.5f);
            case SIREN ->
                repeated(
                        3,
                        0.6,
                        0.55,
                        (wave, at, i) -> wave.tone(BRASS, new Swell(at.start(), 0.3, 0.25), 220, 440, 1)
                                .tone(BRASS, new Swell(at.start(), 0.3, 0.25), 156, 311, 0.7f));
            case PING -> new SynthesisBuffer(0.08).note(BELL, struck(0, 0.07), 86, 1);
            case WIN -> tune(BRASS, 0.14, 1.5, 50, 57, 62, 66, 69, 74);
            case LOSS -> tune(SOFT, 0.28, 1.5, 69, 65, 62, 61, 50);
            case BURST -> blast(0.5, 4600, 230).noise(struck(0.05, 0.3), 4800, 2600, 0.5f);
            case TRICK -> tune(BRASS, 0.075, 0.55, 74, 77, 81, 86).note(BELL, struck(0.23, 0.6), 93, 0.6f);
            case PIERCE -> repeated(12, 0.035, 0.05, (wave, at, i) -> wave.noise(at, 900 + 260 * i, 700, 1));
            case SHIELD_UP -> tune(SOFT, 0.07, 0.9, 50, 57, 62, 69).tone(SINE, new Swell(0, 0.4, 0.7), 440, 880, 0.5f);
            case SHIELD_DOWN ->
                repeated(7, 0.04, 0.45, (wave, at, i) -> wave.note(BELL, at, 100 - 3 * i + i % 2 * 4, 0.5f))
                        .noise(struck(0, 0.3), 4900, 3000, 0.8f)
                        .tone(SOFT, struck(0, 0.5), 440, 110, 0.7f);
            case STEAL -> tune(BELL, 0.07, 0.25, 93, 89, 86, 81, 77, 74, 86);
            case CRATE -> tune(BELL, 0.08, 0.6, 62, 69, 74, 77, 86).noise(struck(0, 0.1), 1800, 500, 1.2f);
            case CHARGED -> tune(HOLLOW, 0.06, 0.35, 62, 74, 86);
            case BOMB ->
                blast(2, 800, 140)
                        .noise(new Swell(0, 0.3, 1.4), 500, 4900, 0.6f)
                        .tone(BELL, struck(0, 1.8), 587, 1175, 0.4f);
            case CANNON ->
                blast(1.3, 4800, 85).noise(struck(0, 0.05), 4900, 4000, 1.6f).noise(struck(0.22, 0.9), 700, 60, 0.4f);
            case VOLLEY ->
                repeated(
                        3,
                        0.075,
                        0.22,
                        (wave, at, i) ->
                                wave.tone(HOLLOW, at, 1100 + 250 * i, 260, 1).noise(at, 3000, 400, 0.5f));
            case MORTAR ->
                new SynthesisBuffer(1.3)
                        .tone(SINE, struck(0, 0.22), 260, 70, 1.6f)
                        .noise(struck(0, 0.12), 700, 200, 1)
                        .tone(SINE, new Swell(0.1, 0.25, 0.9), 1500, 2500, 0.22f);
            case SWELL ->
                new SynthesisBuffer(1.4)
                        .tone(BRASS, new Swell(0, 0.45, 0.9), 73, 294, 1)
                        .tone(BELL, new Swell(0, 0.45, 0.9), 220, 880, 0.5f)
                        .tone(SOFT, struck(0, 0.3), 130, 40, 1);
            case ROCKET ->
                new SynthesisBuffer(1.3)
                        .noise(new Swell(0, 0.12, 1.1), 600, 3200, 1)
                        .noise(struck(0, 0.5), 300, 90, 0.8f);
            case SPRING ->
                repeated(4, 0.11, 0.16, (wave, at, i) -> wave.tone(SOFT, at, 147 * (1 + 0.25 * i), 587, 1f / (1 + i)));
            case WHIRR ->
                new SynthesisBuffer(1)
                        .tone(BRASS, new Swell(0, 0.2, 0.75), 180, 1000, 1)
                        .tone(BRASS, new Swell(0, 0.2, 0.75), 205, 1045, 0.9f);
            case BEAM ->
                new SynthesisBuffer(1.2)
                        .tone(HOLLOW, struck(0, 0.16), 2200, 440, 1)
                        .tone(BRASS, struck(0.02, 1.1), 440, 415, 0.7f)
                        .tone(BRASS, struck(0.02, 1.1), 110, 108, 0.8f);
            case CHIME -> tune(BELL, 0.1, 0.9, 74, 81, 86, 81, 74, 81).tone(SOFT, struck(0, 0.3), 200, 60, 1.2f);
            case HORN ->
                new SynthesisBuffer(0.9)
                        .note(BRASS, new Swell(0, 0.05, 0.8), 38, 1)
                        .note(BRASS, new Swell(0, 0.05, 0.8), 45, 0.9f)
                        .noise(struck(0, 0.2), 600, 90, 0.8f);
            case TWANG ->
                new SynthesisBuffer(0.8)
                        .tone(BRASS, struck(0, 0.75), 175, 147, 1)
                        .tone(BRASS, struck(0, 0.75), 186, 156, 0.8f)
                        .noise(struck(0, 0.25), 4500, 1500, 0.5f);
            case GURGLE -> repeated(8, 0.06, 0.09, (wave, at, i) -> wave.tone(SINE, at, 170 + i * 5 % 7 * 45, 620, 1));
            case BEEPS ->
                repeated(3, 0.17, 0.09, (wave, at, i) -> wave.note(HOLLOW, at, 86, 0.6f))
                        .tone(SOFT, struck(0, 0.15), 160, 60, 1.2f);
            case THROB ->
                new SynthesisBuffer(1.4)
                        .tone(SOFT, new Swell(0, 0.08, 1.3), 147, 73, 1)
                        .tone(SOFT, new Swell(0, 0.08, 1.3), 154, 80, 1);
            case SHIMMER -> repeated(9, 0.04, 0.4, (wave, at, i) -> wave.note(SINE, at, 81 + 2 * i, 1));
            case BUZZ ->
                repeated(
                        14,
                        0.03,
                        0.05,
                        (wave, at, i) -> wave.tone(BRASS, at, 500 + i * 7 % 5 * 260, 900, 1)
                                .noise(at, 4900, 4000, 0.4f));
            case ANVIL -> clang(clang(blast(1, 4800, 150), 440), 659);
            case POP ->
                new SynthesisBuffer(0.2)
                        .tone(SINE, struck(0, 0.14), 900, 180, 1)
                        .noise(struck(0, 0.05), 3500, 1500, 0.7f);
            case CRACKLE ->
                repeated(16, 0.043, 0.04, (wave, at, i) -> wave.noise(at, 4900 - i * 7 % 5 * 500, 2000, 1 - i / 20f))
                        .tone(SOFT, struck(0, 0.2), 240, 60, 1);
            case THUNDER ->
                blast(2.8, 4900, 65).noise(struck(0.3, 2.2), 600, 45, 0.9f).tone(BELL, struck(0, 2), 1175, 294, 0.25f);
            case IGNITE ->
                new SynthesisBuffer(0.75)
                        .noise(new Swell(0, 0.03, 0.7), 900, 4900, 1)
                        .tone(BRASS, new Swell(0, 0.03, 0.6), 147, 880, 0.5f);
            case GONG -> clang(clang(new SynthesisBuffer(1.5), 294), 299).note(SOFT, struck(0, 1.4), 50, 0.5f);
            case GRIND ->
                repeated(18, 0.03, 0.07, (wave, at, i) -> wave.noise(at, 3800 - 180 * i, 500, 1))
                        .tone(BRASS, struck(0, 0.6), 900, 110, 0.6f);
            case SCORCH ->
                new SynthesisBuffer(0.9)
                        .noise(struck(0, 0.85), 4900, 3800, 1)
                        .tone(SINE, struck(0, 0.5), 3520, 1760, 0.4f);
            case CHORD -> tune(BRASS, 0.012, 1.5, 38, 50, 57, 62, 65, 69).noise(struck(0, 0.5), 2500, 150, 1.5f);
            case THUD ->
                new SynthesisBuffer(1)
                        .tone(SOFT, struck(0, 0.5), 110, 35, 2)
                        .noise(struck(0, 0.08), 1200, 300, 1)
                        .noise(new Swell(0.05, 0.2, 0.7), 1800, 250, 0.45f);
            case RATTLE ->
                repeated(
                                8,
                                0.05,
                                0.08,
                                (wave, at, i) -> wave.tone(BELL, at, 1500 + i * 3 % 4 * 210, 1450, 0.6f)
                                        .noise(at, 4000, 2500, 0.4f))
                        .tone(SOFT, struck(0, 0.2), 170, 50, 1.3f);
            case SLURP ->
                new SynthesisBuffer(0.6)
                        .noise(new Swell(0, 0.35, 0.08), 300, 2800, 0.8f)
                        .tone(HOLLOW, new Swell(0, 0.35, 0.08), 110, 660, 0.7f)
                        .tone(SINE, struck(0.44, 0.12), 500, 130, 1);
            case LATCH ->
                repeated(2, 0.11, 0.4, (wave, at, i) -> wave.noise(struck(at.start(), 0.04), 3000, 1200, 1))
                        .note(HOLLOW, struck(0.28, 0.3), 93, 0.35f);
            case VACUUM ->
                new SynthesisBuffer(1.8)
                        .noise(new Swell(0, 0.1, 1.2), 4500, 60, 0.7f)
                        .tone(HOLLOW, new Swell(0, 0.05, 1.7), 880, 30, 1);
            case SNAP ->
                new SynthesisBuffer(0.4)
                        .noise(struck(0, 0.06), 4900, 4500, 1.4f)
                        .tone(HOLLOW, struck(0, 0.3), 220, 2200, 0.7f);
            case ENGINE -> rush(380).hum(BRASS, 62, 0.25f);
            case SHELL -> rush(1900).hum(SINE, 740, 0.3f).hum(SINE, 747, 0.3f);
            case HUM ->
                new SynthesisBuffer(4)
                        .hum(BRASS, 36.7, 1)
                        .hum(SOFT, 73.25, 0.6f)
                        .hum(SOFT, 73.75, 0.6f)
                        .hum(SINE, 110, 0.3f);
            case STRAIN ->
                new SynthesisBuffer(2)
                        .hum(SOFT, 294, 1)
                        .hum(SOFT, 297, 0.8f)
                        .hum(SINE, 311, 0.6f)
                        .hum(SINE, 415, 0.4f);
        };
    }

    /** Notes one after another, each ringing on. */
    private static SynthesisBuffer tune(SynthesisBuffer.Timbre timbre, double gap, double ring, int... notes) {
        SynthesisBuffer wave = new SynthesisBuffer(gap * notes.length + ring + 0.02);
        for (int i = 0; i < notes.length; i++) {
            wave.note(timbre, struck(gap * i, ring), notes[i], 1);
        }
        return wave;
    }

    private interface Beat {
        void addTo(SynthesisBuffer wave, Swell swell, int index);
    }

    /** Some beats, {@code gap} seconds apart, each of which rings on for {@code ring}. */
    private static SynthesisBuffer repeated(int count, double gap, double ring, Beat beat) {
        SynthesisBuffer wave = new SynthesisBuffer(gap * count + ring + 0.02);
        for (int i = 0; i < count; i++) {
            beat.addTo(wave, struck(gap * i, ring), i);
        }
        return wave;
    }

    /** An explosion: noise with a falling cut-off, over a low tone with a falling pitch. */
    private static SynthesisBuffer blast(double seconds, double crack, double thump) {
        return new SynthesisBuffer(seconds + 0.02)
                .noise(struck(0, seconds), crack, 70, 1)
                .tone(SOFT, struck(0, 0.6 * seconds), thump, 32, 1.3f);
    }

    /** Struck metal has partials that are no harmonics. */
    private static SynthesisBuffer clang(SynthesisBuffer wave, double pitch) {
        for (double ratio : new double[] {1, 2.76, 5.4, 8.93}) {
            wave.tone(SINE, struck(0, 0.8 / Math.sqrt(ratio)), pitch * ratio, pitch * ratio * 0.97, 0.3f);
        }
        return wave;
    }

    /** Gusts that overlap into a steady rush. */
    private static SynthesisBuffer rush(double cutOff) {
        SynthesisBuffer wave = new SynthesisBuffer(2);
        for (int gust = 0; gust < 8; gust++) {
            wave.noise(new Swell(0.25 * gust, 0.7, 0.7), cutOff, cutOff, 0.6f);
        }
        return wave;
    }
}
