package darkstar.core.rules;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import darkstar.core.content.BadInputException;
import java.lang.reflect.RecordComponent;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One rule's declaration. Values pass through here as doubles, with 1 and 0 for a switch.
 *
 * @param table such as {@code star}
 * @param key such as {@code pulse_every}
 * @param formerly the value for a save from before the rule existed, or NaN if every save has it
 * @param saveFormat the format that a save needs if the rule has any other value
 */
public record RuleDeclaration(
        String table,
        String key,
        Kind kind,
        String unit,
        double min,
        double max,
        double formerly,
        @JsonIgnore int saveFormat,
        String help) {
    public enum Kind {
        WHOLE,
        DECIMAL,
        SWITCH
    }

    /** Every rule but {@link ArenaKindRule} and {@link WeaponListRule}, in the order of declaration. */
    public static final List<RuleDeclaration> ALL = Stream.of(Rules.class.getRecordComponents())
            .filter(table -> table.getType().isRecord())
            .flatMap(table -> Stream.of(table.getType().getRecordComponents())
                    .filter(rule -> rule.isAnnotationPresent(Rule.class))
                    .map(rule -> declaredBy(table, rule)))
            .toList();

    public static final List<String> TABLES =
            ALL.stream().map(RuleDeclaration::table).distinct().toList();

    private static final Map<String, RuleDeclaration> BY_PATH = new TreeMap<>();

    static {
        ALL.forEach(rule -> BY_PATH.put(rule.path(), rule));
    }

    public static List<RuleDeclaration> in(String table) {
        return ALL.stream().filter(rule -> rule.table().equals(table)).toList();
    }

    public static Optional<RuleDeclaration> named(String path) {
        return Optional.ofNullable(BY_PATH.get(path));
    }

    /** The table and the key, such as {@code star.pulse_every}. */
    public String path() {
        return table + "." + key;
    }

    /** Formats a value for a rules file. */
    public String format(double value) {
        return kind == Kind.SWITCH ? String.valueOf(value != 0) : shortestDigits((float) value);
    }

    /** What the rule accepts, in words. */
    public String range() {
        return kind == Kind.SWITCH ? "true or false" : format(min) + " to " + format(max);
    }

    public String rangeWithUnit() {
        return (range() + " " + unit).strip();
    }

    /** Whether the rule may have a value. */
    public boolean allows(double value) {
        return (float) value >= (float) min
                && (float) value <= (float) max
                && (kind == Kind.DECIMAL || value == Math.rint(value));
    }

    /** Checks the type and range of a value from a file, and converts it to a double. */
    public double accept(Object value) throws BadInputException {
        if (kind == Kind.SWITCH) {
            if (value instanceof Boolean on) {
                return on ? 1 : 0;
            }
            throw new BadInputException(path() + " must be true or false, without quotes");
        }
        if (!(value instanceof Number given) || Double.isNaN(given.doubleValue())) {
            throw new BadInputException(path() + " must be a number from " + range() + ", without quotes");
        }
        double number = given.doubleValue();
        if ((float) number < (float) min || (float) number > (float) max) {
            throw new BadInputException(path() + " is " + value + ", which is out of range; use " + range());
        }
        if (kind == Kind.WHOLE && number != Math.rint(number)) {
            throw new BadInputException(path() + " is " + value + "; use a whole number from " + range());
        }
        return number;
    }

    /** The fewest digits that read back as the same float, alike on every JDK. */
    private static String shortestDigits(float value) {
        return IntStream.rangeClosed(1, 9)
                .mapToObj(digits -> new BigDecimal(value).round(new MathContext(digits)))
                .filter(rounded -> (float) rounded.doubleValue() == value)
                .findFirst()
                .orElseThrow()
                .stripTrailingZeros()
                .toPlainString();
    }

    private static RuleDeclaration declaredBy(RecordComponent table, RecordComponent component) {
        Rule rule = component.getAnnotation(Rule.class);
        Class<?> type = component.getType();
        Kind kind = type == int.class ? Kind.WHOLE : type == float.class ? Kind.DECIMAL : Kind.SWITCH;
        String key = PropertyNamingStrategies.SnakeCaseStrategy.INSTANCE.translate(component.getName());
        return new RuleDeclaration(
                table.getName(),
                key,
                kind,
                rule.unit(),
                rule.min(),
                rule.max(),
                rule.formerly(),
                rule.format(),
                rule.help());
    }
}
