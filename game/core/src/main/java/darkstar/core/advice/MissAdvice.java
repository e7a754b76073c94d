package darkstar.core.advice;

import darkstar.core.match.FieldView;
import darkstar.core.rules.Rules;
import darkstar.core.state.Aim;
import darkstar.core.state.ShotRecord;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What to change after a miss, found by forecasting changed shots.
 *
 * @param changes at most two, the one that helps most first; none if no small change brings the shot nearer
 */
public record MissAdvice(List<AimChange> changes) {
    private static final int MOST_CHANGES = 2;

    /** A change is worth saying if it leaves at most this share of the miss. */
    private static final float WORTH_SAYING = 0.85f;

    /** Added to the miss of a shot that ends in the star or the pilot's own ship, so that neither is advised. */
    private static final float HARM = 200;

    /** A shot that something stops on its way counts as missing by this much more, since it cannot be steered in. */
    private static final float BLOCKED = 6;

    /** Of two changes that do about as well, this much miss a step favours the smaller. */
    private static final float MISS_A_STEP = 0.08f;

    private record Trial(List<AimChange> changes, Aim aim, float miss) {
        double cost() {
            return miss
                    + MISS_A_STEP
                            * changes.stream()
                                    .mapToDouble(change -> change.size().steps)
                                    .sum();
        }
    }

    /** Advice on an aim of the active ship, from where it is now. Call it between ticks. */
    public static MissAdvice on(Aim aim, boolean carrier, FieldView field, Rules.Shell rules) {
        ToDoubleFunction<Aim> missOf =
                tried -> missOf(field.forecast(tried, carrier).shot());
        Trial best = new Trial(List.of(), aim, (float) missOf.applyAsDouble(aim));
        while (best.miss() > 0 && best.changes().size() < MOST_CHANGES) {
            Trial before = best;
            Optional<Trial> better = changesTo(before, missOf, rules)
                    .filter(trial -> trial.miss() <= WORTH_SAYING * before.miss())
                    .min(Comparator.comparingDouble(Trial::cost));
            if (better.isEmpty()) {
                break;
            }
            best = better.get();
        }
        return new MissAdvice(best.changes());
    }

    /** Such as "Try a little left, and a touch higher". */
    public String words() {
        return changes.isEmpty()
                ? "No small change helps: try another route"
                : "Try " + changes.stream().map(AimChange::words).collect(Collectors.joining(", and "));
    }

    private static Stream<Trial> changesTo(Trial before, ToDoubleFunction<Aim> missOf, Rules.Shell rules) {
        return Stream.of(AimChange.Direction.values())
                .filter(direction -> before.changes().stream()
                        .noneMatch(made -> made.direction().sharesAxisWith(direction)))
                .flatMap(direction -> Stream.of(AimChange.Size.values()).map(size -> new AimChange(direction, size)))
                // A change that runs into a limit, such as more power at full power, cannot be made.
                .filter(change ->
                        !change.applyTo(before.aim(), 1, rules).equals(change.applyTo(before.aim(), 0.8f, rules)))
                .map(change -> {
                    Aim aim = change.applyTo(before.aim(), 1, rules);
                    return new Trial(
                            Stream.concat(before.changes().stream(), Stream.of(change))
                                    .toList(),
                            aim,
                            (float) missOf.applyAsDouble(aim));
                });
    }

    private static float missOf(ShotRecord shot) {
        float gap = shot.miss().gap();
        return switch (shot.ending()) {
            case HIT, ARMED -> 0;
            case SPENT -> gap;
            case ROCK, BODY -> gap + (shot.miss().beyond() < -gap / 2 ? BLOCKED : 0);
            case STAR, OWN_SHIP -> gap + HARM;
        };
    }
}
