package darkstar.core.rules;

import darkstar.core.content.BadInputException;
import darkstar.core.content.Content;
import darkstar.core.content.Manifest;
import darkstar.core.content.TextSanitiser;
import darkstar.core.content.TomlLimits;
import darkstar.core.content.TomlProblem;
import darkstar.core.content.TomlSyntax;
import darkstar.danmaku.pattern.PatternException;
import darkstar.danmaku.source.PatternFiles;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import org.tomlj.Toml;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlPosition;
import org.tomlj.TomlTable;

/** One TOML file of rules, and the problems found in it. */
final class RulesFile {
    static final int MAX_BYTES = 64 * 1024;
    static final int LONGEST_NAME = 60;
    static final int LONGEST_ABOUT = 200;
    private static final int LONGEST_PATH = 1000;
    private static final TomlPosition START = TomlPosition.positionAt(1, 1);

    /** Identifies the file, and is equal for two paths to one file. */
    final String identity;

    /** Null for a preset. */
    final @Nullable Path path;

    private final String label;
    private final TomlTable toml;
    private final TomlSyntax syntax;
    private final List<TomlProblem> problems = new ArrayList<>();
    private final Set<RuleDeclaration> refused = new LinkedHashSet<>();

    private RulesFile(String identity, String label, @Nullable Path path, byte[] bytes)
            throws IOException, BadInputException {
        this.identity = identity;
        this.path = path;
        this.label = label;
        if (bytes.length > MAX_BYTES) {
            throw new BadInputException(
                    label + ": larger than " + MAX_BYTES / 1024 + " KB; name only the rules that differ");
        }
        TomlLimits.check(label, bytes);
        String text;
        try {
            text = PatternFiles.text(new ByteArrayInputStream(bytes));
        } catch (PatternException e) {
            throw new BadInputException(e.in(label), e);
        }
        TomlParseResult parsed = Toml.parse(text);
        toml = parsed;
        syntax = new TomlSyntax(text);
        problems.addAll(syntax.problems(parsed.errors()));
    }

    static RulesFile preset(Manifest.Preset preset) throws IOException, BadInputException {
        return new RulesFile(
                preset.id(), preset.file().label(), null, preset.file().bytes());
    }

    static RulesFile at(Path path) throws IOException, BadInputException {
        try (InputStream file = Files.newInputStream(path)) {
            return new RulesFile(path.toRealPath().toString(), path.toString(), path, file.readNBytes(MAX_BYTES + 1));
        }
    }

    String parent() {
        return text("extends", RulesReader.ROOT_PRESET);
    }

    String name() {
        return text("name", TextSanitiser.shorten(FilenameUtils.getBaseName(label), LONGEST_NAME));
    }

    String about() {
        return text("about", "");
    }

    void applyTo(RuleValues sheet, Content content) {
        for (Map.Entry<String, Object> entry : toml.entrySet()) {
            String name = entry.getKey();
            int longest = switch (name) {
                case "extends" -> LONGEST_PATH;
                case "name" -> LONGEST_NAME;
                case "about" -> LONGEST_ABOUT;
                default -> 0;
            };
            if (longest > 0) {
                if (!(entry.getValue() instanceof String text) || text.codePointCount(0, text.length()) > longest) {
                    report(List.of(name), name + " must be text in quotes, of at most " + longest + " characters");
                }
            } else if (!(entry.getValue() instanceof TomlTable table)) {
                report(List.of(name), "unknown key \"" + name + "\"; " + SpellingSuggestions.adviceOnKey("", name));
            } else if (!RuleDeclaration.TABLES.contains(name)) {
                report(
                        List.of(name),
                        "unknown table [" + name + "]; did you mean [" + SpellingSuggestions.nearestTable(name) + "]?");
            } else {
                table.entrySet().forEach(rule -> apply(name, rule.getKey(), rule.getValue(), sheet, content));
            }
        }
    }

    boolean setsAnyOf(List<RuleDeclaration> keys) {
        return keys.stream().anyMatch(this::sets);
    }

    boolean refusedAnyOf(List<RuleDeclaration> keys) {
        return keys.stream().anyMatch(refused::contains);
    }

    void report(RuleConflict conflict) {
        RuleDeclaration key =
                conflict.keys().stream().filter(this::sets).findFirst().orElseThrow();
        report(List.of(key.table(), key.key()), conflict.message());
    }

    void reportParent(String message) {
        report(List.of("extends"), "extends " + message);
    }

    /** The problems, in the order of their places in the file. */
    Stream<String> problems() {
        return problems.stream()
                .sorted(Comparator.comparingInt(
                                (TomlProblem problem) -> problem.at().line())
                        .thenComparingInt(problem -> problem.at().column()))
                .map(problem -> problem.in(label));
    }

    private void apply(String table, String key, Object value, RuleValues sheet, Content content) {
        List<String> place = List.of(table, key);
        Optional<WeaponListRule> list = WeaponListRule.at(table, key);
        if (list.isPresent() || place.equals(List.of(ArenaKindRule.TABLE, ArenaKindRule.KEY))) {
            String ownPack = path == null ? identity.substring(0, identity.indexOf('/') + 1) : "";
            try {
                if (list.isPresent()) {
                    sheet.setWeapons(list.get(), list.get().accept(value, ownPack, content));
                } else {
                    sheet.setArenaKind(ArenaKindRule.accept(value, ownPack, content));
                }
            } catch (BadInputException e) {
                report(place, String.valueOf(e.getMessage()));
            }
            return;
        }
        RuleDeclaration rule = RuleDeclaration.named(table + "." + key).orElse(null);
        if (rule == null) {
            report(
                    place,
                    "unknown key \"" + key + "\" in [" + table + "]; " + SpellingSuggestions.adviceOnKey(table, key));
            return;
        }
        try {
            sheet.set(rule, rule.accept(value));
        } catch (BadInputException e) {
            refused.add(rule);
            report(place, String.valueOf(e.getMessage()));
        }
    }

    private boolean sets(RuleDeclaration key) {
        return toml.get(List.of(key.table())) instanceof TomlTable table && table.contains(List.of(key.key()));
    }

    private String text(String key, String otherwise) {
        return toml.get(key) instanceof String text ? text : otherwise;
    }

    private void report(List<String> key, String message) {
        problems.add(
                syntax.refusal(Objects.requireNonNullElse(toml.inputPositionOf(key), START), toml.get(key), message));
    }
}
