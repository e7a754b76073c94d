package darkstar.tests;

import darkstar.client.app.GamepadMappings;
import darkstar.client.packs.PackCheckLevel;
import darkstar.client.pilots.LastSetup;
import darkstar.client.pilots.PairRecords;
import darkstar.client.pilots.Profiles;
import darkstar.client.settings.Setting;
import darkstar.client.settings.Settings;
import darkstar.client.storage.JsonFile;
import darkstar.client.storage.SoloProgress;
import darkstar.client.storage.TrialProgress;
import darkstar.core.arena.OpeningAndPulseLayouts;
import darkstar.core.bot.Player;
import darkstar.core.bot.PlayerKind;
import darkstar.core.content.ArenaReader;
import darkstar.core.content.BadInputException;
import darkstar.core.content.Content;
import darkstar.core.content.MatchContent;
import darkstar.core.content.PlayerBarrageFolder;
import darkstar.core.content.TrialReader;
import darkstar.core.content.Weapon;
import darkstar.core.duel.DuelMode;
import darkstar.core.match.Command;
import darkstar.core.match.Match;
import darkstar.core.match.Setup;
import darkstar.core.pack.StoredPack;
import darkstar.core.rules.Rules;
import darkstar.core.rules.RulesReader;
import darkstar.core.save.LoadedSave;
import darkstar.core.save.Verification;
import darkstar.core.solo.SoloMode;
import darkstar.core.stage.StageScript;
import darkstar.core.state.Outcome;
import darkstar.core.state.Side;
import darkstar.core.trial.TrialCheck;
import darkstar.danmaku.Figures;
import darkstar.danmaku.math.Dice;
import darkstar.danmaku.pattern.PatternException;
import darkstar.render3d.display.WindowPlacement;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.stream.Stream;
import org.tinylog.configuration.Configuration;

/**
 * Feeds each of our readers damaged copies of a sample. Its arguments are the project's folder, a scratch folder, the first seed, how
 * many seeds, and perhaps a part of the names of the samples to use. It prints each input that gave neither a result nor a clear refusal, and exits with 1 if there were any.
 */
final class Fuzzer {
    private static final int SECONDS_AN_INPUT = 30;
    private static final WindowPlacement WINDOW = new WindowPlacement(0, 0, 800, 600, false);

    private static final List<String> EDGE_VALUES = List.of(
            "0",
            "-1",
            "1e39",
            "1e-46",
            "2147483647",
            "2147483648",
            "-9223372036854775808",
            "0.5",
            "nan",
            "inf",
            "null",
            "true",
            "[]",
            "{}",
            "\"\"",
            "[[]]",
            "\"../..\"",
            "é\u0000",
            "0/0",
            "rank",
            "$99",
            "<",
            "]]");

    private static final java.util.regex.Pattern TOKEN =
            java.util.regex.Pattern.compile("\"[^\"\n]{0,40}\"|-?[\\d.]+|\\w+");

    /** The ends of the commonest ranges. */
    private static final List<String> PLAIN_NUMBERS = List.of(
            "0", "0", "1", "1", "2", "0.001", "0.1", "4", "6", "12", "20", "40", "90", "100", "170", "360", "-1");

    private static final java.util.regex.Pattern NUMBER =
            java.util.regex.Pattern.compile("(?<![\\w.])-?\\d[\\d.]*+(?!\\w)");

    @FunctionalInterface
    private interface Reader {
        void read(Path file) throws Exception;
    }

    /** @param sample a character for each byte, so that a zip can be damaged as a text is */
    private record Target(String name, String sample, Reader reader) {
        Target(String name, byte[] sample, Reader reader) {
            this(name, new String(sample, StandardCharsets.ISO_8859_1), reader);
        }
    }

    private Fuzzer() {}

    public static void main(String[] arguments) throws Exception {
        Configuration.set("level", "off");
        Path scratch = Path.of(arguments[1]);
        long first = Long.parseLong(arguments[2]);
        ExecutorService worker = Executors.newSingleThreadExecutor();
        int failures = 0;
        for (Target target : targets(Path.of(arguments[0]), scratch)) {
            if (arguments.length > 4 && !target.name().contains(arguments[4])) {
                continue;
            }
            int refused = 0;
            for (long seed = first; seed < first + Long.parseLong(arguments[3]); seed++) {
                Path file = Files.write(
                        scratch.resolve(target.name()), mutate(target.sample(), new Dice(seed, target.name(), 0)));
                try {
                    refused += worker.submit(() -> isRefused(target, file)).get(SECONDS_AN_INPUT, TimeUnit.SECONDS)
                            ? 1
                            : 0;
                } catch (ExecutionException | TimeoutException e) {
                    failures++;
                    Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
                    System.out.println("FAILED " + target.name() + " with seed " + seed + ": " + cause + " at "
                            + Stream.of(cause.getStackTrace()).limit(4).toList());
                    worker = Executors.newSingleThreadExecutor();
                }
            }
            System.out.println(target.name() + " refused " + refused);
        }
        System.exit(failures == 0 ? 0 : 1);
    }

    private static boolean isRefused(Target target, Path file) throws Exception {
        try {
            target.reader().read(file);
            return false;
        } catch (BadInputException | PatternException e) {
            String message = String.valueOf(e.getMessage());
            if (message.length() < 12 || message.matches("(?s).*(java\\.[a-z]+\\.|Exception\\b).*")) {
                throw new AssertionError("an unclear refusal: " + message, e);
            }
            return true;
        }
    }

    private static List<Target> targets(Path root, Path scratch) throws Exception {
        Path samples = root.resolve("tests/samples");
        List<Target> targets = new ArrayList<>();
        for (Map.Entry<String, Reader> reader : readersOfSamples().entrySet()) {
            targets.add(new Target(
                    reader.getKey(), Files.readAllBytes(samples.resolve(reader.getKey())), reader.getValue()));
        }
        targets.add(inAPack("pack.toml", samples.resolve("pack.zip"), "pack.toml", scratch));
        Path armoury = samples.resolve("pack-with-weapons.zip");
        targets.add(inAPack("weapons.toml", armoury, "pack.toml", scratch));
        targets.add(inAPack("textured.obj", armoury, "models/wedge.obj", scratch));
        targets.add(inAPack("textured.mtl", armoury, "models/wedge.mtl", scratch));
        for (String save : List.of("quick.jsonl", "stage.jsonl", "with-weapons.jsonl", "stage-with-bosses.jsonl")) {
            targets.add(new Target(
                    save,
                    Files.readAllBytes(root.resolve("tests/recorded").resolve(save)),
                    file -> Verification.on(LoadedSave.read(file))));
        }
        return targets;
    }

    /** By the name of the sample. Each reader also uses what it has read, since some faults show only in play. */
    private static Map<String, Reader> readersOfSamples() throws BadInputException {
        Content content = Content.builtIn();
        Map<String, Reader> readers = new TreeMap<>();
        for (String name : List.of("rules.toml", "rules-with-weapons.toml")) {
            readers.put(
                    name,
                    file -> new Match(
                            DuelMode.seeded(new RulesReader(content).read(file.toString()), 1, content.arsenal())));
        }
        for (String name :
                List.of("pattern.lua", "pattern-that-follows.lua", "pattern.xml", "pattern.txt", "pattern.png")) {
            readers.put(
                    name,
                    file -> Figures.of(PlayerBarrageFolder.read(file).pattern(), 120, 0.5f, OptionalDouble.empty()));
        }
        Rules standard = new RulesReader(content).standard();
        readers.put("arena.toml", file -> OpeningAndPulseLayouts.first(ArenaReader.read(file), standard, 1));
        readers.put("trial.toml", file -> TrialCheck.of(TrialReader.read(file, content), content));
        readers.put("stage.lua", file -> StageScript.read(file).compile(List.of()));
        readers.put(
                "stage-with-bosses.lua",
                file -> holdFire(
                        SoloMode.setup(standard, 1, StageScript.read(file).compile(List.of()))));
        readers.put("pack.zip", file -> PackCheckLevel.PLAY.check(StoredPack.open(file)));
        readers.put("gamecontrollerdb.txt", file -> {
            GamepadMappings mappings = new GamepadMappings(file);
            mappings.load(lines -> {});
            refuseIfTold(mappings.takeNotices(List.of()).stream().findFirst());
        });

        Reader settings = stored(
                file -> new JsonFile<>(file, Settings.class, Settings.USUAL),
                old -> old.with(Setting.STORY, !old.story()));
        Reader progress = stored(
                file -> new JsonFile<>(file, SoloProgress.class, SoloProgress.NONE), old -> old.completing("new"));
        List<Player> pair = List.of(
                Player.named("Bo", PlayerKind.HUMAN, Player.Livery.CYAN),
                Player.named("Zoë", PlayerKind.HUMAN, Player.Livery.AMBER));
        readers.put("settings.json", settings);
        readers.put("settings-with-story.json", settings);
        readers.put("progress.json", progress);
        readers.put("progress-with-practice.json", progress);
        readers.put(
                "trials.json",
                stored(
                        file -> JsonFile.complete(file, TrialProgress.class, TrialProgress.NONE),
                        old -> old.earning("new", 1)));
        readers.put(
                "records.json",
                stored(
                        file -> JsonFile.complete(file, PairRecords.class, PairRecords.NONE),
                        old -> old.counting(pair, new Outcome(Side.P1, false, false))));
        readers.put(
                "pilots.json",
                stored(file -> new JsonFile<>(file, Profiles.class, Profiles.NONE), old -> old.without("Bo")));
        readers.put(
                "setup.json",
                stored(file -> new JsonFile<>(file, LastSetup.class, LastSetup.USUAL), old -> LastSetup.USUAL));
        readers.put("window.json", stored(file -> new JsonFile<>(file, WindowPlacement.class, WINDOW), old -> WINDOW));
        return readers;
    }

    /** Damages one file of a pack that is otherwise whole, and fires each of the pack's weapons. */
    private static Target inAPack(String name, Path sample, String entry, Path scratch) throws Exception {
        Path pack = Files.copy(sample, scratch.resolve(name + ".zip"), StandardCopyOption.REPLACE_EXISTING);
        Rules classic = new RulesReader(Content.builtIn()).classic().dealingWeapons();
        return new Target(name, StoredPack.open(pack).read(entry), file -> {
            try (FileSystem zip = FileSystems.newFileSystem(pack)) {
                Files.copy(file, zip.getPath(entry), StandardCopyOption.REPLACE_EXISTING);
            }
            for (Weapon weapon :
                    PackCheckLevel.FILES.check(StoredPack.open(pack)).weapons()) {
                Match match = new Match(DuelMode.seeded(classic, 1, MatchContent.NONE)
                        .inMode(new DuelMode(List.of(), List.of(weapon))));
                match.play(new Command.Begin());
                match.play(new Command.Fire(match.pilot(match.active()).aim(), null, weapon.id()));
                List.of(new Command.Coast(30), new Command.Press(), new Command.EndTurn())
                        .forEach(match::play);
            }
        });
    }

    /** Plays a stage's first quarter of a minute. */
    private static void holdFire(Setup stage) {
        List.of(
                        new Command.Begin(),
                        new Command.Trigger(true),
                        new Command.Wait(300),
                        new Command.Bomb(),
                        new Command.Wait(600))
                .forEach(new Match(stage)::play);
    }

    /** Reads a JSON file and changes it. What was read and changed must then be what the file holds. */
    private static <T extends Record> Reader stored(Function<Path, JsonFile<T>> opener, UnaryOperator<T> change) {
        return file -> {
            JsonFile<T> stored = opener.apply(file);
            Optional<String> trouble = stored.takeTrouble();
            stored.change(change);
            T again = opener.apply(file).get();
            Files.deleteIfExists(file.resolveSibling(file.getFileName() + ".damaged"));
            if (!again.equals(stored.get())) {
                throw new AssertionError("wrote " + stored.get() + ", and read back " + again);
            }
            refuseIfTold(trouble);
        };
    }

    private static void refuseIfTold(Optional<String> notice) throws BadInputException {
        if (notice.isPresent()) {
            throw new BadInputException(notice.get());
        }
    }

    private static byte[] mutate(String sample, Dice dice) {
        StringBuilder text = new StringBuilder(sample);
        if (dice.chance(0.5f) && NUMBER.matcher(sample).find()) {
            changeNumbers(text, dice);
        } else {
            damage(text, dice);
        }
        return text.toString().getBytes(StandardCharsets.ISO_8859_1);
    }

    /** Leaves the syntax sound, so that the file is often accepted, and its values reach the game. */
    private static void changeNumbers(StringBuilder text, Dice dice) {
        for (int left = dice.below(3); left >= 0; left--) {
            List<MatchResult> numbers = NUMBER.matcher(text).results().toList();
            MatchResult number = numbers.get(dice.below(numbers.size()));
            text.replace(number.start(), number.end(), PLAIN_NUMBERS.get(dice.below(PLAIN_NUMBERS.size())));
        }
    }

    /** Mostly whole tokens, since a changed byte seldom gets past the syntax. */
    private static void damage(StringBuilder text, Dice dice) {
        for (int left = dice.below(3); left >= 0 && !text.isEmpty(); left--) {
            int at = dice.below(text.length());
            int end = Math.min(text.length(), at + 1 + dice.below(60));
            List<MatchResult> tokens = TOKEN.matcher(text).results().toList();
            switch (tokens.isEmpty() ? 0 : dice.below(10)) {
                case 0 -> text.setCharAt(at, (char) dice.below(256));
                case 1 -> text.delete(at, dice.chance(0.2f) ? text.length() : end);
                case 2 -> text.insert(at, text.substring(at, end).repeat(dice.chance(0.2f) ? 3000 : 1));
                default -> {
                    MatchResult token = tokens.get(dice.below(tokens.size()));
                    String other = dice.chance(0.7f)
                            ? EDGE_VALUES.get(dice.below(EDGE_VALUES.size()))
                            : tokens.get(dice.below(tokens.size())).group();
                    text.replace(token.start(), token.end(), other);
                }
            }
        }
    }
}
