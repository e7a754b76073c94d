package darkstar.client.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import darkstar.client.scene.Scene;
import darkstar.client.scene.WithOpenGl;
import darkstar.client.scene.materials.GraphicsQuality;
import darkstar.client.ui.UiSoundEvent;
import darkstar.core.bot.Bot;
import darkstar.core.bot.Player;
import darkstar.core.bot.PlayerKind;
import darkstar.core.content.Content;
import darkstar.core.duel.DuelMode;
import darkstar.core.match.Match;
import darkstar.core.rules.RulesReader;
import darkstar.danmaku.math.Vec3;
import darkstar.render3d.motion.Viewpoint;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.extension.ExtendWith;

/** Listens through OpenAL's loopback device. */
class SoundTest {
    private static final Vec3 AHEAD = new Vec3(0, 0, -1);

    private final AudioDevice device = AudioDevice.loopback();
    private final GameAudio sound = new GameAudio(List.of(), () -> Optional.of(device), Runnable::run);

    @BeforeEach
    void start() {
        sound.start();
    }

    @AfterEach
    void close() {
        sound.close();
    }

    /** The cues share one mixer, since making a mixer synthesises all of them. */
    @TestFactory
    Stream<DynamicTest> aCueIsHeardOnItsOwnSideDoesNotClipAndEnds() {
        return DynamicTest.stream(Stream.of(SoundEffect.values()), SoundEffect::name, this::checkCue);
    }

    private void checkCue(SoundEffect cue) {
        OpenAlPlayback mixer = sound.mixer().orElseThrow();
        mixer.listenFrom(Vec3.ZERO, AHEAD);
        mixer.play(SoundLibrary.name(cue), new Vec3(30, 0, 0), 1, 1);
        float[] heard = device.record(6.2f);
        assertThat(peak(heard)).isBetween(0.05f, 0.99f);
        assertThat(energy(heard, 1)).isGreaterThan(4 * energy(heard, 0));
        assertThat(peak(device.record(0.1f))).isLessThan(1e-3f);
    }

    @Test
    void eachVolumeGovernsItsOwnSounds() {
        assertThat(listen(100, 0, 100, true)).isPositive();
        assertThat(listen(50, 0, 100, true)).isCloseTo(listen(100, 0, 100, true) / 4, within(0.02f));
        assertThat(listen(100, 0, 0, true)).isLessThan(1e-3f);
        assertThat(listen(100, 0, 100, false)).isLessThan(1e-3f);
        assertThat(listen(100, 100, 0, false)).isGreaterThan(0.1f);
        assertThat(listen(0, 100, 100, true)).isLessThan(1e-3f);
    }

    @Test
    void theMusicQuickensWithEachPhase() {
        assertThat(IntStream.range(0, MusicSynthesiser.PHASES)
                        .mapToObj(phase -> MusicSynthesiser.synthesise(phase).length))
                .isSortedAccordingTo(Comparator.reverseOrder())
                .doesNotHaveDuplicates();
    }

    @Test
    @ExtendWith(WithOpenGl.class)
    void aMatchCallsForEveryCueOfADuelAndItsDroneRises() {
        Content content = Content.builtIn();
        Set<SoundEffect> called = EnumSet.noneOf(SoundEffect.class);
        try (Scene scene = new Scene(content, GraphicsQuality.LOW)) {
            Match match = new Match(DuelMode.seeded(new RulesReader(content).classic(), 7, content.arsenal()));
            scene.show(match, Player.unnamed(PlayerKind.VETERAN, PlayerKind.VETERAN));
            double young = shrillness(scene);
            match.listen(event -> EventSounds.of(event, scene.displayed()).ifPresent(foley -> called.add(foley.cue())));
            Bot.playOut(List.of(Bot.veteran(), Bot.veteran()), match, match::submit);
            assertThat(shrillness(scene)).isGreaterThan(1.15 * young);
        }
        assertThat(called)
                .contains(
                        SoundEffect.TURN,
                        SoundEffect.FIRE,
                        SoundEffect.LAUNCH,
                        SoundEffect.ARMED,
                        SoundEffect.BARRAGE_OPEN,
                        SoundEffect.SHELL_HIT,
                        SoundEffect.BULLET_HIT,
                        SoundEffect.WRECK,
                        SoundEffect.ROCK,
                        SoundEffect.SCRAP,
                        SoundEffect.GRAZE,
                        SoundEffect.PURCHASE,
                        SoundEffect.STAR_CONTRACT,
                        SoundEffect.WIN);
    }

    /** How often the background crosses zero, before the music has faded in over the drone. */
    private double shrillness(Scene scene) {
        sound.follow(scene.displayed(), new Viewpoint());
        sound.advance(0, 100, 100, 0);
        float[] heard = device.record(2);
        return (double) IntStream.range(2, heard.length)
                .filter(i -> heard[i] * heard[i - 2] < 0)
                .count();
    }

    private float listen(int master, int music, int effects, boolean click) {
        sound.advance(2, master, music, effects);
        device.record(1);
        if (click) {
            sound.signal(UiSoundEvent.CONFIRM);
        }
        return peak(device.record(1));
    }

    static float peak(float[] samples) {
        return (float) IntStream.range(0, samples.length)
                .mapToDouble(i -> Math.abs(samples[i]))
                .max()
                .orElseThrow();
    }

    private static double energy(float[] samples, int channel) {
        return IntStream.range(0, samples.length / 2)
                .mapToDouble(i -> Math.pow(samples[2 * i + channel], 2))
                .sum();
    }
}
