package darkstar.core.rules;

import static java.util.Objects.requireNonNull;

import darkstar.core.content.ArenaPlan;
import darkstar.core.content.RecordComponentAccess;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Editable rules: values by key, which need not yet be complete or agree with each other. */
public final class RuleValues {
    private final Map<RuleDeclaration, Double> values = new LinkedHashMap<>();

    private String arenaKind = ArenaPlan.CLASSIC;

    private final Map<WeaponListRule, List<String>> weaponLists = new EnumMap<>(WeaponListRule.class);

    RuleValues() {}

    public static RuleValues of(Rules rules) {
        RuleValues sheet = new RuleValues();
        Map<String, Object> leaves = RecordComponentAccess.leaves(rules);
        // Both are in the order of declaration, once texts and the sizes of lists are left out.
        Iterator<Object> numbers = leaves.entrySet().stream()
                .filter(leaf ->
                        !(leaf.getValue() instanceof String) && !leaf.getKey().endsWith(".size"))
                .map(Map.Entry::getValue)
                .iterator();
        for (RuleDeclaration key : RuleDeclaration.ALL) {
            Object value = numbers.next();
            sheet.set(key, value instanceof Number number ? number.doubleValue() : value.equals(true) ? 1 : 0);
        }
        return sheet.setArenaKind(rules.arena().kind())
                .setWeapons(WeaponListRule.BANNED, rules.weapon().banned())
                .setWeapons(WeaponListRule.GIVEN, rules.weapon().given());
    }

    public List<String> weapons(WeaponListRule list) {
        return weaponLists.getOrDefault(list, List.of());
    }

    /** The ids are kept sorted and distinct, so that lists which mean the same are equal. */
    public RuleValues setWeapons(WeaponListRule list, List<String> ids) {
        weaponLists.put(list, ids.stream().distinct().sorted().toList());
        return this;
    }

    public RuleValues copy() {
        RuleValues copy = new RuleValues().setArenaKind(arenaKind);
        copy.values.putAll(values);
        copy.weaponLists.putAll(weaponLists);
        return copy;
    }

    /** Whether every rule has the same value in both. */
    public boolean isSameAs(RuleValues other) {
        return values.equals(other.values)
                && arenaKind.equals(other.arenaKind)
                && Stream.of(WeaponListRule.values())
                        .allMatch(list -> weapons(list).equals(other.weapons(list)));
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
                .reduce(weapons(WeaponListRule.GIVEN).isEmpty() ? 1 : 2, Math::max);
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
                                .map(rule -> rule.getType().isPrimitive() ? typed(keys.next()) : named(rule))
                                .toList()));
            }
        }
        return RecordComponentAccess.make(Rules.class, parts);
    }

    /** The value of a rule that is a name or a list of them. */
    private Object named(RecordComponent rule) {
        return WeaponListRule.at(WeaponListRule.TABLE, rule.getName())
                .<Object>map(this::weapons)
                .orElse(arenaKind);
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
