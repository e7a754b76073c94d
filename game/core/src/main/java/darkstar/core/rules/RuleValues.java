package darkstar.core.rules;

import static java.util.Objects.requireNonNull;

import darkstar.core.content.ArenaPlan;
import darkstar.core.content.RecordComponentAccess;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Editable rules: values by key, which need not yet be complete or agree with each other. */
public final class RuleValues {
    private final Map<RuleDeclaration, Double> values = new LinkedHashMap<>();

    private String arenaKind = ArenaPlan.CLASSIC;

    RuleValues() {}

    public static RuleValues of(Rules rules) {
        RuleValues sheet = new RuleValues();
        Map<String, Object> leaves = RecordComponentAccess.leaves(rules);
        // Both lists are in the order of declaration, and only the name, the description and the arena are text.
        Iterator<Object> numbers = leaves.values().stream()
                .filter(leaf -> !(leaf instanceof String))
                .iterator();
        for (RuleDeclaration key : RuleDeclaration.ALL) {
            Object value = numbers.next();
            sheet.set(key, value instanceof Number number ? number.doubleValue() : value.equals(true) ? 1 : 0);
        }
        return sheet.setArenaKind(rules.arena().kind());
    }

    public String arenaKind() {
        return arenaKind;
    }

    public RuleValues setArenaKind(String kind) {
        arenaKind = kind;
        return this;
    }

    public double get(RuleDeclaration key) {
        return requireNonNull(values.get(key), key.path());
    }

    /** Values are kept at a float's precision, as play uses them, and with no negative zero. */
    public void set(RuleDeclaration key, double value) {
        values.put(key, (float) value + 0.0);
    }

    /** Sets a rule from code, by a path such as {@code star.pulse_every}. An unknown path throws. */
    public RuleValues set(String path, double value) {
        set(RuleDeclaration.named(path).orElseThrow(), value);
        return this;
    }

    /** The oldest save format whose games play these rules as this one does. */
    public int saveFormat() {
        return RuleDeclaration.ALL.stream()
                .filter(key -> get(key) != key.formerly())
                .mapToInt(RuleDeclaration::saveFormat)
                .max()
                .orElse(1);
    }

    public List<RuleDeclaration> differencesFrom(RuleValues other) {
        return RuleDeclaration.ALL.stream()
                .filter(key -> get(key) != other.get(key))
                .toList();
    }

    public Rules toRules(String name, String about) {
        Iterator<RuleDeclaration> keys = RuleDeclaration.ALL.iterator();
        List<Object> parts = new ArrayList<>(List.of(name, about));
        for (RecordComponent table : Rules.class.getRecordComponents()) {
            if (table.getType().isRecord()) {
                parts.add(RecordComponentAccess.make(
                        table.getType(),
                        Stream.of(table.getType().getRecordComponents())
                                .map(rule -> rule.getType() == String.class ? arenaKind : typed(keys.next()))
                                .toList()));
            }
        }
        return RecordComponentAccess.make(Rules.class, parts);
    }

    private Object typed(RuleDeclaration key) {
        double value = get(key);
        return switch (key.kind()) {
            case WHOLE -> (Object) (int) value;
            case DECIMAL -> (Object) (float) value;
            case SWITCH -> (Object) (value != 0);
        };
    }
}
