package darkstar.client.menu;

import static java.util.Objects.requireNonNullElse;

import darkstar.client.ui.EnglishText;
import darkstar.core.content.ArenaPlan;
import darkstar.core.content.BadInputException;
import darkstar.core.content.Content;
import darkstar.core.content.TextSanitiser;
import darkstar.core.rules.ArenaKindRule;
import darkstar.core.rules.RuleConflict;
import darkstar.core.rules.RuleDeclaration;
import darkstar.core.rules.RuleValues;
import darkstar.core.rules.Rules;
import darkstar.core.rules.RulesFolder;
import darkstar.core.rules.RulesReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The rules being chosen: a preset or a file as the base, and changes on top of it. */
final class EditedRules {
    /** {@code rules} is null for a file that has problems, which {@code problem} then lists. */
    private record Base(
            String label, @Nullable Rules rules, @Nullable BadInputException problem) {}

    private final Supplier<Content> content;
    private final RulesFolder folder;
    private final List<Base> bases = new ArrayList<>();
    /** The rules that the players have set, even where this base happens to say the same. */
    private final List<RuleDeclaration> agreed = new ArrayList<>();

    /** The arena that the players have set, or null for the base's. */
    private @Nullable String agreedArena;

    private int chosen;

    /** The last base that was valid. */
    private Rules base;

    private RuleValues original;
    private RuleValues values;

    /** {@code content} is asked afresh each time, since packs come and go. */
    EditedRules(Supplier<Content> content, RulesFolder folder, Rules rules) {
        this.content = content;
        this.folder = folder;
        base = rules;
        original = RuleValues.of(rules);
        values = RuleValues.of(rules);
    }

    /** Reads the presets and the player's files afresh, keeping the choice and its changes. */
    void rescan() {
        bases.clear();
        RulesReader reader = new RulesReader(content.get());
        for (String preset : content.get().presets()) {
            bases.add(read(reader, preset, preset));
        }
        for (Path file : folder.files()) {
            bases.add(read(reader, file.toString(), String.valueOf(file.getFileName())));
        }
        if (bases.stream().noneMatch(known -> base.equals(known.rules()))) {
            bases.add(new Base(base.name(), base, null));
        }
        chosen = IntStream.range(0, bases.size())
                .filter(i -> base.equals(bases.get(i).rules()))
                .findFirst()
                .orElseThrow();
    }

    /** Moves to a neighbouring base. Changes carry over, since they are what the players have agreed on. */
    void stepBase(int step) {
        chosen = Math.floorMod(chosen + step, bases.size());
        Rules next = bases.get(chosen).rules();
        if (next != null) {
            RuleValues carried = RuleValues.of(next);
            agreed.forEach(key -> carried.set(key, values.get(key)));
            rebase(next);
            values = carried;
        }
    }

    String baseName() {
        return TextSanitiser.oneLine(bases.get(chosen).label());
    }

    /** In the order in which stepping on comes to them. */
    List<String> otherBaseNames() {
        return IntStream.range(1, bases.size())
                .mapToObj(step -> TextSanitiser.oneLine(
                        bases.get((chosen + step) % bases.size()).label()))
                .toList();
    }

    String about() {
        return TextSanitiser.oneLine(base.about());
    }

    /** Why the chosen file cannot be used, if it cannot. */
    Optional<BadInputException> fileProblem() {
        return Optional.ofNullable(bases.get(chosen).problem());
    }

    double get(RuleDeclaration key) {
        return values.get(key);
    }

    double original(RuleDeclaration key) {
        return original.get(key);
    }

    void set(RuleDeclaration key, double value) {
        values.set(key, value);
        agreed.remove(key);
        if (value != original(key)) {
            agreed.add(key);
        }
    }

    List<RuleDeclaration> changes() {
        return values.differencesFrom(original);
    }

    /** The value of {@code arena.kind}. An arena whose pack has gone gives way to a random one. */
    String arenaKind() {
        return available(requireNonNullElse(agreedArena, original.arenaKind()));
    }

    /** The same, as it is shown. */
    String arenaChoice() {
        String kind = arenaKind();
        return content.get().arenas().stream()
                .filter(arena -> arena.id().equals(kind))
                .map(arena -> TextSanitiser.oneLine(arena.name()))
                .findFirst()
                .orElseGet(() -> EnglishText.title(kind));
    }

    boolean isArenaChanged() {
        return !arenaKind().equals(available(original.arenaKind()));
    }

    void stepArena(int step) {
        List<String> choices = ArenaKindRule.choices(content.get());
        String next = choices.get(Math.floorMod(choices.indexOf(arenaKind()) + step, choices.size()));
        agreedArena = next.equals(original.arenaKind()) ? null : next;
    }

    void resetArena() {
        agreedArena = null;
    }

    void resetAll() {
        resetArena();
        agreed.clear();
        values = RuleValues.of(base);
    }

    List<RuleConflict> conflicts() {
        return RuleConflict.in(values);
    }

    /** The rules as they stand, or the base's while they are in conflict. Another arena alone keeps their name. */
    Rules rules() {
        if (!changes().isEmpty() && conflicts().isEmpty()) {
            return values.setArenaKind(arenaKind()).toRules(TextSanitiser.shorten("Changed " + base.name(), 60), "");
        }
        return arenaKind().equals(base.arena().kind())
                ? base
                : RuleValues.of(base).setArenaKind(arenaKind()).toRules(base.name(), base.about());
    }

    /** Writes the rules to the player's folder, and makes them the base. */
    Path saveAs(String name) throws BadInputException {
        Rules named = values.setArenaKind(arenaKind()).toRules(TextSanitiser.oneLine(name), "");
        Path file = folder.save(named, content.get());
        agreed.clear();
        resetArena();
        rebase(named);
        rescan();
        return file;
    }

    private String available(String arena) {
        return ArenaKindRule.choices(content.get()).contains(arena) ? arena : ArenaPlan.RANDOM;
    }

    private void rebase(Rules next) {
        base = next;
        original = RuleValues.of(next);
    }

    private static Base read(RulesReader reader, String source, String fallbackLabel) {
        try {
            Rules rules = reader.read(source);
            return new Base(rules.name(), rules, null);
        } catch (BadInputException e) {
            return new Base(fallbackLabel, null, e);
        }
    }
}
