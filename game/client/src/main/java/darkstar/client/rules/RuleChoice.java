package darkstar.client.rules;

import darkstar.core.rules.RuleDeclaration;
import darkstar.core.rules.RuleValues;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** One choice in plain words, such as the length of a match. Each of its options sets one or more rules. */
record RuleChoice(String title, List<Option> options) {
    static final String CUSTOM = "Custom";

    /**
     * @param numbers the values that it sets, by the rules' paths
     * @param more sets the rules that are not numbers
     */
    record Option(String name, String about, Map<String, Double> numbers, Consumer<RuleValues> more) {
        Option(String name, String about, Map<String, Double> numbers) {
            this(name, about, numbers, sheet -> {});
        }

        void applyTo(RuleValues sheet) {
            numbers.forEach(sheet::set);
            more.accept(sheet);
        }

        /** Whether choosing it would change nothing. */
        boolean matches(RuleValues sheet) {
            RuleValues applied = sheet.copy();
            applyTo(applied);
            return applied.isSameAs(sheet);
        }
    }

    /** Empty if the rules match none of its options. */
    Optional<Option> optionIn(RuleValues sheet) {
        return options.stream().filter(option -> option.matches(sheet)).findFirst();
    }

    String shown(RuleValues sheet) {
        return optionIn(sheet).map(Option::name).orElse(CUSTOM);
    }

    /** Every number or switch that any of its options sets. */
    List<RuleDeclaration> keys() {
        return RuleDeclaration.ALL.stream()
                .filter(key ->
                        options.stream().anyMatch(option -> option.numbers().containsKey(key.path())))
                .toList();
    }

    /**
     * Moves to a neighbouring option. If the base's own numbers match none, they come between the last and the first, so that
     * stepping loses nothing. Each option starts from the base's numbers, so that what it does not set is not left over from another.
     */
    void step(RuleValues sheet, RuleValues base, int step) {
        int count = options.size() + (optionIn(base).isEmpty() ? 1 : 0);
        int now = optionIn(sheet).map(options::indexOf).orElse(step > 0 ? -1 : options.size());
        int next = Math.floorMod(now + step, count);
        keys().forEach(key -> sheet.set(key, base.get(key)));
        if (next < options.size()) {
            options.get(next).applyTo(sheet);
        }
    }
}
