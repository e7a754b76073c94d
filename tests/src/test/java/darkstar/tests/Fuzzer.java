package darkstar.tests;

import darkstar.client.packs.PackCheckLevel;
import darkstar.client.settings.Settings;
import darkstar.client.storage.JsonFile;
import darkstar.client.storage.SoloProgress;
import darkstar.core.arena.OpeningAndPulseLayouts;
import darkstar.core.content.ArenaReader;
import darkstar.core.content.BadInputException;
import darkstar.core.content.Content;
import darkstar.core.content.MatchContent;
import darkstar.core.content.PlayerBarrageFolder;
import darkstar.core.duel.DuelMode;
import darkstar.core.match.Match;
import darkstar.core.pack.StoredPack;
import darkstar.core.rules.Rules;
import darkstar.core.rules.RulesReader;
import darkstar.core.save.LoadedSave;
import darkstar.core.save.Verification;
import darkstar.core.stage.StageScript;
import darkstar.danmaku.Figures;
import darkstar.danmaku.math.Dice;
import darkstar.danmaku.pattern.PatternException;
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
import java.util.regex.MatchResult;
import java.util.stream.Stream;
import org.tinylog.configuration.Configuration;

/**
 * Feeds each of our readers damaged copies of a sample. Its arguments are the project's folder, a scratch folder, the first seed, and
 * how many seeds. It prints each input that gave neither a result nor a clear refusal, and exits with 1 if there were any.
 */
final class Fuzzer {
    private static final int SECONDS_AN_INPUT = 30;

    private static final List<String> EDGE_VALUES = List.of(
            "0",
            "-1",
            "1e39",
            "1e-46",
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
        Content content = Content.builtIn();
        Path samples = root.resolve("tests/samples");
        Path pack = Files.copy(
                samples.resolve("pack.zip"), scratch.resolve("whole.zip"), StandardCopyOption.REPLACE_EXISTING);
        Reader pattern =
                file -> Figures.of(PlayerBarrageFolder.read(file).pattern(), 120, 0.5f, OptionalDouble.empty());
        Map<String, Reader> readers = new TreeMap<>(Map.of(
                "rules.toml",
                        file -> new Match(DuelMode.seeded(
                                new RulesReader(content).read(file.toString()),
                                1,
                                MatchContent.NONE.inArenas(content.arenas()))),
                "settings.json", file -> refuseIfSetAside(new JsonFile<>(file, Settings.class, Settings.USUAL), file),
                "progress.json",
                        file -> refuseIfSetAside(new JsonFile<>(file, SoloProgress.class, SoloProgress.NONE), file),
                "pattern.lua", pattern,
                "pattern.xml", pattern,
                "pattern.txt", pattern,
                "stage.lua", file -> StageScript.read(file).compile(List.of()),
                "pack.zip", file -> PackCheckLevel.PLAY.check(StoredPack.open(file))));
        List<Target> targets = new ArrayList<>();
        for (Map.Entry<String, Reader> reader : readers.entrySet()) {
            targets.add(new Target(
                    reader.getKey(), Files.readAllBytes(samples.resolve(reader.getKey())), reader.getValue()));
        }
        targets.add(new Target("pack.toml", StoredPack.open(pack).read("pack.toml"), file -> {
            try (FileSystem zip = FileSystems.newFileSystem(pack)) {
                Files.copy(file, zip.getPath("pack.toml"), StandardCopyOption.REPLACE_EXISTING);
            }
            PackCheckLevel.FILES.check(StoredPack.open(pack));
        }));
        Rules standard = new RulesReader(content).read("standard");
        targets.add(new Target(
                "arena.toml",
                content.asset("arenas/crossroads.toml").bytes(),
                file -> OpeningAndPulseLayouts.first(ArenaReader.read(file), standard, 1)));
        for (String save : List.of("quick.jsonl", "stage.jsonl")) {
            targets.add(new Target(
                    save,
                    Files.readAllBytes(root.resolve("tests/recorded").resolve(save)),
                    file -> Verification.on(LoadedSave.read(file))));
        }
        return targets;
    }

    private static void refuseIfSetAside(JsonFile<?> jsonFile, Path file) throws Exception {
        Files.deleteIfExists(file.resolveSibling(file.getFileName() + ".damaged"));
        Optional<String> trouble = jsonFile.takeTrouble();
        if (trouble.isPresent()) {
            throw new BadInputException(trouble.get());
        }
    }

    /** Mostly whole tokens, since a changed byte seldom gets past the syntax. */
    private static byte[] mutate(String sample, Dice dice) {
        StringBuilder text = new StringBuilder(sample);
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
        return text.toString().getBytes(StandardCharsets.ISO_8859_1);
    }
}
