package darkstar.client.menu;

import darkstar.client.play.ScreenContext;
import darkstar.core.content.BadInputException;
import darkstar.core.content.PlainText;
import darkstar.core.rules.RuleConflict;
import darkstar.core.rules.RuleKey;
import darkstar.core.rules.RuleValues;
import darkstar.core.rules.Rules;
import darkstar.core.rules.RulesReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The rules being chosen: a preset or a file as the base, and changes on top of it. */
final class RulesDraft {
    /** {@code rules} is null for a file that has problems, which {@code problem} then lists. */
    private record Base(
            String label, @Nullable Rules rules, @Nullable BadInputException problem) {}

    private final ScreenContext context;
    private final List<Base> bases = new ArrayList<>();
    /** The rules that the players have set, even where this base happens to say the same. */
    private final List<RuleKey> agreed = new ArrayList<>();

    private int chosen;

    /** The last base that was valid. */
    private Rules base;

    private RuleValues original;
    private RuleValues values;

    RulesDraft(ScreenContext context, Rules rules) {
        this.context = context;
        base = rules;
        original = RuleValues.of(rules);
        values = RuleValues.of(rules);
    }

    /** Reads the presets and the player's files afresh, keeping the choice and its changes. */
    void rescan() {
        bases.clear();
        RulesReader reader = new RulesReader(context.content());
        for (String preset : context.content().presets()) {
            bases.add(read(reader, preset, preset));
        }
        for (Path file : context.rules().files()) {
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
        return PlainText.oneLine(bases.get(chosen).label());
    }

    String about() {
        return PlainText.oneLine(base.about());
    }

    /** Why the chosen file cannot be used, if it cannot. */
    Optional<BadInputException> fileProblem() {
        return Optional.ofNullable(bases.get(chosen).problem());
    }

    double get(RuleKey key) {
        return values.get(key);
    }

    double original(RuleKey key) {
        return original.get(key);
    }

    void set(RuleKey key, double value) {
        values.set(key, value);
        agreed.remove(key);
        if (value != original(key)) {
            agreed.add(key);
        }
    }

    List<RuleKey> changes() {
        return values.differencesFrom(original);
    }

    void resetAll() {
        agreed.clear();
        values = RuleValues.of(base);
    }

    List<RuleConflict> conflicts() {
        return RuleConflict.in(values);
    }

    /** The rules as they stand, or the base's while they are in conflict. */
    Rules rules() {
        return changes().isEmpty() || !conflicts().isEmpty()
                ? base
                : values.toRules(PlainText.shorten("Changed " + base.name(), 60), "");
    }

    /** Writes the rules to the player's folder, and makes them the base. */
    Path saveAs(String name) throws BadInputException {
        Rules named = values.toRules(PlainText.oneLine(name), "");
        Path file = context.rules().save(named, context.content());
        agreed.clear();
        rebase(named);
        rescan();
        return file;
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
