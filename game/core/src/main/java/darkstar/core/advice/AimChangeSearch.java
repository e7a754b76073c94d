package darkstar.core.advice;

import darkstar.core.arena.RouteFinder;
import darkstar.core.match.FieldView;
import darkstar.core.match.Match;
import darkstar.core.rules.Rules;
import darkstar.core.state.Aim;
import darkstar.core.state.ShotRecord;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Finds the one or two changes that best mend an aim. Every candidate is flown among the fixed bodies, which is cheap, and the
 * best few are then forecast in full, with the rocks.
 */
final class AimChangeSearch {
    /** Changes are worth saying if they leave at most this share of the miss. */
    private static final float WORTH_SAYING = 0.85f;

    /** Added to the miss of a shot that ends in the star or the pilot's own ship, so that neither is advised. */
    private static final float HARM = 200;

    /** A shot that something stops on its way counts as missing by this much more, since it cannot be steered in. */
    private static final float BLOCKED = 6;

    /** Misses that are added for each change and each step of it, so that the simplest advice wins a near tie. */
    private static final float COST_A_CHANGE = 1.5f;

    private static final float COST_A_STEP = 0.25f;
    /** People follow advice roughly, so advice that is still harmless when made this many times as large comes first. */
    private static final float OVERDONE = 1.15f;

    private static final int MOST_FORECASTS = 12;

    /** {@code distance} is between centres, at the nearest pass. */
    private record Trial(List<AimChange> changes, Aim aim, float distance) {
        double cost() {
            return distance
                    + changes.stream()
                            .mapToDouble(change -> COST_A_CHANGE + COST_A_STEP * change.size().steps)
                            .sum();
        }
    }

    private final FieldView field;
    private final Rules.Shell rules;
    private final Aim aim;
    private final boolean carrier;
    private final RouteFinder finder;

    AimChangeSearch(Match match, Aim aim, boolean carrier) {
        this.aim = aim;
        this.carrier = carrier;
        field = match.field();
        rules = match.setup().rules().shell();
        finder = RouteFinder.between(match, match.active());
    }

    List<AimChange> best() {
        float miss = forecastMiss(aim);
        if (miss == 0) {
            return List.of();
        }
        List<Trial> shortlist = candidates()
                .map(this::fly)
                .sorted(Comparator.comparingDouble(Trial::cost))
                .limit(MOST_FORECASTS)
                .toList();
        Predicate<Trial> helps = trial -> forecastMiss(trial.aim()) <= WORTH_SAYING * miss;
        return shortlist.stream()
                .filter(helps)
                .filter(trial -> forecastMiss(changed(trial.changes(), OVERDONE)) < HARM)
                .findFirst()
                .or(() -> shortlist.stream().filter(helps).findFirst())
                .map(Trial::changes)
                .orElse(List.of());
    }

    /** Each change alone, and each pair on two axes. One that runs into a limit, such as full power, is left out. */
    private Stream<List<AimChange>> candidates() {
        List<AimChange> single = Stream.of(AimChange.Direction.values())
                .flatMap(direction -> Stream.of(AimChange.Size.values()).map(size -> new AimChange(direction, size)))
                .filter(change -> !change.applyTo(aim, 1, rules).equals(change.applyTo(aim, 0.8f, rules)))
                .toList();
        Stream<List<AimChange>> pairs = single.stream()
                .flatMap(first -> single.subList(single.indexOf(first), single.size()).stream()
                        .filter(second -> !second.direction().sharesAxisWith(first.direction()))
                        .map(second -> List.of(first, second)));
        return Stream.concat(single.stream().map(List::of), pairs);
    }

    private Trial fly(List<AimChange> changes) {
        Aim changed = changed(changes, 1);
        return new Trial(changes, changed, finder.pass(changed).distance());
    }

    private Aim changed(List<AimChange> changes, float factor) {
        Aim changed = aim;
        for (AimChange change : changes) {
            changed = change.applyTo(changed, factor, rules);
        }
        return changed;
    }

    private float forecastMiss(Aim tried) {
        ShotRecord shot = field.forecast(tried, carrier).shot();
        float gap = shot.miss().gap();
        return switch (shot.ending()) {
            case HIT, ARMED -> 0;
            case SPENT, BURST, PRESSED -> gap;
            case ROCK, BODY, DEVICE -> gap + (shot.miss().beyond() < -gap / 2 ? BLOCKED : 0);
            case STAR, OWN_SHIP -> gap + HARM;
        };
    }
}
