package darkstar.client.sound;

import darkstar.core.content.Asset;
import darkstar.core.content.BadInputException;
import darkstar.core.content.Content;
import darkstar.core.content.Manifest;
import darkstar.core.content.TextSanitiser;
import darkstar.core.content.Weapon;
import darkstar.core.pack.FaultList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Where each sound comes from: the last pack that has a file for it, and otherwise the synthesiser. */
public final class SoundLibrary {
    private static final String MUSIC = "music";

    private static final String BOSS_MUSIC = "music_boss";

    /** The names of the tracks of music: one for each of the star's phases, and then those that only stages ask for. */
    final List<String> tracks;

    private final List<Manifest.Sound> files;

    SoundLibrary(List<Manifest.Sound> files) {
        this.files = files;
        tracks = Stream.of(
                        IntStream.range(0, MusicSynthesiser.PHASES).mapToObj(SoundLibrary::name),
                        Stream.of(BOSS_MUSIC),
                        ownCues().filter(SoundLibrary::isOwnMusic))
                .flatMap(names -> names)
                .toList();
    }

    /** What a stage may give to {@code music}. */
    public static List<String> trackNames(Content content) {
        return new SoundLibrary(content.all(Manifest::sounds)).tracks;
    }

    /** What a stage may give to {@code sound}. */
    public static List<String> effectNames(Content content) {
        return new SoundLibrary(content.all(Manifest::sounds)).effectNames();
    }

    List<String> effectNames() {
        return Stream.concat(
                        Stream.of(SoundEffect.values()).map(SoundLibrary::name),
                        ownCues().filter(cue -> !isOwnMusic(cue)))
                .toList();
    }

    /** The cues that packs add for their stages. Each starts with its pack's id and a slash. */
    private Stream<String> ownCues() {
        return files.stream()
                .map(Manifest.Sound::cue)
                .filter(cue -> cue.contains("/"))
                .distinct();
    }

    private static boolean isOwnMusic(String cue) {
        return cue.contains("/" + MUSIC);
    }

    public static void check(Manifest pack, FaultList faults) {
        List<String> cues = Stream.of(
                        Stream.of(SoundEffect.values()).map(SoundLibrary::name),
                        Stream.of(MUSIC, BOSS_MUSIC),
                        IntStream.range(0, MusicSynthesiser.PHASES).mapToObj(SoundLibrary::name))
                .flatMap(names -> names)
                .toList();
        pack.weapons().forEach(weapon -> faults.check(() -> checkCues(weapon)));
        for (Manifest.Sound sound : pack.sounds()) {
            faults.check(() -> AudioClip.decode(sound.file()));
            faults.check(() -> {
                if (!cues.contains(sound.cue()) && !sound.cue().startsWith(pack.id() + "/")) {
                    throw new BadInputException(
                            TextSanitiser.oneLine(sound.place() + ": \"" + sound.cue() + "\" does not start with \""
                                            + pack.id() + "/\", as a stage's own sound does, and is not one of ")
                                    + String.join(", ", cues));
                }
            });
        }
    }

    private static void checkCues(Weapon weapon) throws BadInputException {
        Optional<String> unknown = Stream.concat(
                        Stream.of(weapon.sound()),
                        weapon.shells().stream().map(shell -> shell.look().blastSound()))
                .filter(cue -> named(cue).isEmpty())
                .findFirst();
        if (unknown.isPresent()) {
            throw new BadInputException(TextSanitiser.oneLine("pack.toml: the weapon " + weapon.id()
                            + " names the sound \"" + unknown.get() + "\", which is not one of ")
                    + Stream.of(SoundEffect.values()).map(SoundLibrary::name).collect(Collectors.joining(", ")));
        }
    }

    /** {@code cue} is one of the {@link #effectNames}. */
    AudioClip effect(String cue) {
        return recorded(cue)
                .map(AudioClip::mono)
                .orElseGet(() -> new AudioClip(named(cue).orElseThrow().synthesise(), 1, SynthesisBuffer.RATE));
    }

    /** {@code track} is an index into {@link #tracks}. */
    AudioClip music(int track) {
        return recorded(tracks.get(track))
                .or(() -> recorded(MUSIC))
                .orElseGet(() -> new AudioClip(
                        track < MusicSynthesiser.PHASES
                                ? MusicSynthesiser.synthesise(track)
                                : MusicSynthesiser.synthesiseForBosses(),
                        2,
                        SynthesisBuffer.RATE));
    }

    /** The first phase that has this one's music, so that one track for several plays on unbroken. */
    int trackOf(int phase) {
        return IntStream.range(0, phase)
                .filter(earlier -> isOnTheCommonTrack(earlier) && isOnTheCommonTrack(phase))
                .findFirst()
                .orElse(phase);
    }

    private boolean isOnTheCommonTrack(int phase) {
        return file(name(phase)).isEmpty() && file(MUSIC).isPresent();
    }

    private Optional<AudioClip> recorded(String cue) {
        return file(cue).map(file -> Content.trusting(() -> AudioClip.decode(file)));
    }

    private Optional<Asset> file(String cue) {
        return files.stream()
                .filter(sound -> sound.cue().equals(cue))
                .map(Manifest.Sound::file)
                .reduce((first, second) -> second);
    }

    /** Empty for an unknown name, as in a save from a later version. */
    static Optional<SoundEffect> named(String name) {
        return Stream.of(SoundEffect.values())
                .filter(cue -> name(cue).equals(name))
                .findFirst();
    }

    static String name(SoundEffect cue) {
        // Packs name their files by these, so they cannot follow a renamed constant.
        return switch (cue) {
            case BARRAGE_OPEN -> "bloom";
            case STAR_CONTRACT -> "inhale";
            default -> cue.name().toLowerCase(Locale.ROOT);
        };
    }

    private static String name(int phase) {
        return MUSIC + "_" + (phase + 1);
    }
}
