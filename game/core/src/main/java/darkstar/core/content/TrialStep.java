package darkstar.core.content;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One step of a trial's recorded solution, such as {@code fire 37 0 89 nova}.
 *
 * @param weapon empty but for a weapon's shot
 */
public record TrialStep(Verb verb, List<Float> numbers, String weapon) {
    static final String FORMS =
            "\"fire RIGHT UP POWER [WEAPON]\", \"coast TICKS\", \"press\", \"wait TICKS\" or \"fly X Y Z TICKS\"";

    /** No step lasts longer than a minute. */
    private static final int MOST_TICKS = 3600;

    private static final Pattern NUMBER = Pattern.compile("-?\\d{1,4}(\\.\\d{1,60})?");

    public enum Verb {
        FIRE(3),
        COAST(1),
        PRESS(0),
        WAIT(1),
        FLY(4);

        private final int numbers;

        Verb(int numbers) {
            this.numbers = numbers;
        }
    }

    public static TrialStep of(Verb verb, Float... numbers) {
        return new TrialStep(verb, List.of(numbers), "");
    }

    /** Empty if the text is none of the {@link #FORMS}. */
    static Optional<TrialStep> parse(String text) {
        List<String> words = List.of(text.strip().split("\\s+", -1));
        return Stream.of(Verb.values())
                .filter(verb -> verb.name().equalsIgnoreCase(words.get(0)))
                .filter(verb ->
                        words.size() == 1 + verb.numbers || (verb == Verb.FIRE && words.size() == 2 + verb.numbers))
                .filter(verb -> words.subList(1, 1 + verb.numbers).stream().allMatch(NUMBER.asMatchPredicate()))
                .map(verb -> new TrialStep(
                        verb,
                        words.subList(1, 1 + verb.numbers).stream()
                                .map(Float::valueOf)
                                .toList(),
                        words.size() > 1 + verb.numbers ? words.get(1 + verb.numbers) : ""))
                .filter(step -> step.verb == Verb.FIRE
                        || step.verb == Verb.PRESS
                        || (step.ticks() >= 1 && step.ticks() <= MOST_TICKS))
                .findFirst();
    }

    /** For a step that coasts, waits or flies. */
    public int ticks() {
        return Math.round(numbers.get(numbers.size() - 1));
    }

    /** As a file has it. */
    @Override
    public String toString() {
        Stream<String> figures = numbers.stream()
                .map(number ->
                        new BigDecimal(number.toString()).stripTrailingZeros().toPlainString());
        return (verb.name().toLowerCase(Locale.ROOT) + " " + figures.collect(Collectors.joining(" ")) + " " + weapon)
                .strip();
    }
}
