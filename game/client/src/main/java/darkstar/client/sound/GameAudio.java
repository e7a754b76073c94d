package darkstar.client.sound;

import darkstar.client.scene.SceneListener;
import darkstar.client.scene.display.DisplayedMatch;
import darkstar.client.scene.display.VectorConversions;
import darkstar.client.ui.UiSoundEvent;
import darkstar.core.content.Content;
import darkstar.core.content.Manifest;
import darkstar.core.match.Event;
import darkstar.core.match.Match;
import darkstar.core.solo.StageLane;
import darkstar.core.solo.StageView;
import darkstar.danmaku.math.Dice;
import darkstar.danmaku.math.Vec3;
import darkstar.render3d.motion.Ease;
import darkstar.render3d.motion.Viewpoint;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tinylog.Logger;

/** The game's sound. It is silent until it is started and its device has opened, and for good if there is none. */
public final class GameAudio implements SceneListener, AutoCloseable {
    private static final float SECONDS_TO_CROSSFADE = 1.6f;

    /** The same cue again within this long would only be louder. */
    private static final float SECONDS_BETWEEN_REPEATS = 0.06f;

    private static final float SECONDS_BETWEEN_DEVICE_CHECKS = 2;

    private record Output(AudioDevice device, OpenAlPlayback mixer) {}

    private final SoundLibrary soundLibrary;
    private final Supplier<Optional<AudioDevice>> device;

    /** For each of the star's phases, the phase whose track it plays. */
    private final int[] tracks;

    private final Executor background;
    private final Map<Integer, CompletableFuture<AudioClip>> synthesising = new TreeMap<>();
    private final Map<String, Double> lastPlayed = new HashMap<>();
    private final float[] musicLevels;
    private final Dice dice = new Dice(0, "pitch", 0);

    private CompletableFuture<Optional<Output>> output = CompletableFuture.completedFuture(Optional.empty());
    private CompletableFuture<Boolean> needsReopening = CompletableFuture.completedFuture(false);
    private double nextDeviceCheck;
    private float music;
    private float effects;
    private double clock;
    private int track;

    /** Levels from the scene's last frame. The engine's and the shell's fade unless the scene renews them. */
    private float throttle;

    private float shellLevel;
    private float decay;
    private Vec3 ship = Vec3.ZERO;
    private Vec3 shell = Vec3.ZERO;

    /** Opening a device and synthesising are slow, and are done through {@code background}. */
    GameAudio(List<Manifest.Sound> files, Supplier<Optional<AudioDevice>> device, Executor background) {
        soundLibrary = new SoundLibrary(files);
        tracks = IntStream.range(0, MusicSynthesiser.PHASES)
                .map(soundLibrary::trackOf)
                .toArray();
        musicLevels = new float[soundLibrary.tracks.size()];
        this.device = device;
        this.background = background;
    }

    /** Call it once. */
    public void start() {
        output = CompletableFuture.supplyAsync(
                () -> device.get().map(open -> new Output(open, new OpenAlPlayback(soundLibrary))), background);
    }

    public static GameAudio throughTheSpeakers(Content content) {
        return new GameAudio(
                content.all(Manifest::sounds),
                () -> {
                    Optional<AudioDevice> device = AudioDevice.speakers();
                    Logger.info("Sound: {}", device.map(AudioDevice::name).orElse("no device, so the game is silent"));
                    return device;
                },
                ForkJoinPool.commonPool());
    }

    public static GameAudio silent() {
        return new GameAudio(List.of(), Optional::empty, Runnable::run);
    }

    /** The name of the device that would be used. */
    public static Optional<String> probe() {
        return AudioDevice.speakers().map(device -> {
            try (device) {
                return device.name();
            }
        });
    }

    /** Call it once a frame. Volumes are in percent. */
    public void advance(float seconds, int master, int musicVolume, int effectsVolume) {
        clock += seconds;
        music = loudness(musicVolume);
        effects = loudness(effectsVolume);
        mixer().ifPresent(mixer -> {
            mixer.setMaster(loudness(master));
            mixer.hold(SoundEffect.ENGINE, ship, throttle * effects, 0.8f + 0.4f * throttle);
            mixer.hold(SoundEffect.SHELL, shell, shellLevel * effects, 1.25f - 0.25f * shellLevel);
            // The hum climbs an octave as the star dies, and the strain loop beats faster.
            mixer.hold(SoundEffect.HUM, null, (0.35f + 0.35f * decay) * music, 1 + decay * decay);
            mixer.hold(SoundEffect.STRAIN, null, 0.5f * decay * decay * music, 1 + decay * decay);
            playMusic(mixer, seconds);
        });
        float left = 1 - Ease.damping(seconds, 0.06f);
        throttle *= left;
        shellLevel *= left;
    }

    /** Call it once a frame. It follows the system's default device, and plays nothing new while another is opening. */
    public void checkDevice() {
        output.getNow(Optional.empty()).ifPresent(open -> {
            if (needsReopening.getNow(false)) {
                needsReopening = CompletableFuture.completedFuture(false);
                output = CompletableFuture.runAsync(open.device()::reopen, background)
                        .thenApply(done -> Optional.of(open));
            } else if (needsReopening.isDone() && clock >= nextDeviceCheck) {
                nextDeviceCheck = clock + SECONDS_BETWEEN_DEVICE_CHECKS;
                needsReopening = CompletableFuture.supplyAsync(open.device()::needsReopening, background);
            }
        });
    }

    public void signal(UiSoundEvent signal) {
        play(
                switch (signal) {
                    case FOCUS -> SoundEffect.FOCUS;
                    case CONFIRM -> SoundEffect.CONFIRM;
                    case REFUSE -> SoundEffect.REFUSE;
                    case TURN_PAGE -> SoundEffect.TURN_PAGE;
                },
                null);
    }

    @Override
    public void hear(Event event, DisplayedMatch displayed) {
        if (event instanceof Event.StageSound sound) {
            play(sound.name(), null);
        }
        EventSounds.of(event, displayed).ifPresent(sound -> play(sound.cue(), sound.place()));
    }

    @Override
    public void hearBurst(boolean implosion) {
        play(implosion ? SoundEffect.IMPLOSION : SoundEffect.PULSE, null);
    }

    @Override
    public void hearSwallow() {
        play(SoundEffect.SWALLOW, null);
    }

    @Override
    public void follow(DisplayedMatch displayed, Viewpoint from) {
        Vec3 eye = VectorConversions.of(from.eye);
        mixer().ifPresent(mixer -> mixer.listenFrom(
                eye, VectorConversions.of(from.focus).minus(eye).unitOr(StageLane.AHEAD)));
        Match match = displayed.match();
        decay = displayed.decay();
        track = tracks[Math.min(MusicSynthesiser.PHASES - 1, (int) (decay * MusicSynthesiser.PHASES + 0.01f))];
        if (match.field() instanceof StageView stage) {
            track = stage.music()
                    .map(soundLibrary.tracks::indexOf)
                    .filter(asked -> asked >= 0)
                    .orElse(track);
        }
        ship = VectorConversions.of(displayed.ship(match.active()));
        shell = VectorConversions.of(displayed.shell());
        throttle = Math.max(throttle, displayed.thrust(match.active()).length());
        shellLevel = match.field().isShellInFlight() && displayed.isRunning() ? 1 : shellLevel;
    }

    @Override
    public void close() {
        needsReopening.join();
        output.join().ifPresent(open -> open.device().close());
    }

    private void play(SoundEffect cue, @Nullable Vec3 place) {
        play(SoundLibrary.name(cue), place);
    }

    private void play(String cue, @Nullable Vec3 place) {
        if (clock - lastPlayed.getOrDefault(cue, -1.0) >= SECONDS_BETWEEN_REPEATS) {
            lastPlayed.put(cue, clock);
            // Positional sounds vary a little in pitch, so that repeats do not sound mechanical.
            mixer().ifPresent(mixer -> mixer.play(cue, place, effects, place == null ? 1 : dice.between(0.96f, 1.04f)));
        }
    }

    private void playMusic(OpenAlPlayback mixer, float seconds) {
        if (!mixer.hasMusic(track)) {
            CompletableFuture<AudioClip> samples = synthesising.computeIfAbsent(
                    track, wanted -> CompletableFuture.supplyAsync(() -> soundLibrary.music(wanted), background));
            if (!samples.isDone()) {
                return;
            }
            mixer.loadMusic(track, samples.join());
            synthesising.keySet().remove(track);
        }
        for (int each = 0; each < musicLevels.length; each++) {
            float step = (each == track ? 1 : -1) * seconds / SECONDS_TO_CROSSFADE;
            musicLevels[each] = Math.max(0, Math.min(1, musicLevels[each] + step));
            mixer.setMusic(each, musicLevels[each] * music);
        }
    }

    Optional<OpenAlPlayback> mixer() {
        return output.getNow(Optional.empty()).map(Output::mixer);
    }

    /** Squared, so that equal steps sound about equal. */
    private static float loudness(int percent) {
        return percent * percent / 10_000f;
    }
}
