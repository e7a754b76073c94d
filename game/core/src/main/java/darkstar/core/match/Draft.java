package darkstar.core.match;

import darkstar.core.content.Munition;
import darkstar.core.content.Weapon;
import darkstar.core.rules.Rules;
import darkstar.core.state.Side;
import darkstar.danmaku.math.Dice;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The draft that opens a match, as it stands. The pilots take turns to pick, and whoever moves second picks first.
 *
 * @param picks the places in the pool of what has been picked, in order
 * @param length how many picks there are in all
 */
public record Draft(List<Munition> pool, List<Integer> picks, Side firstPicker, int length) {
    /** A barrage is sold singly, but one would be a poor pick beside a weapon's rounds. */
    private static final int BARRAGES_A_PICK = 2;

    /** Before the first pick. */
    public static Draft of(Setup setup) {
        Rules.Weapons rules = setup.rules().weapon();
        List<Munition> pool =
                setup.drawMunitions(2 * rules.draft() + rules.draftSpare(), new Dice(setup.seed(), "draft", 0));
        return new Draft(pool, List.of(), setup.first().rival(), 2 * Math.min(rules.draft(), pool.size() / 2));
    }

    /** How many shots a pick gives. */
    public static int rounds(Munition munition) {
        return munition instanceof Weapon weapon ? weapon.rounds() : BARRAGES_A_PICK;
    }

    public boolean isOver() {
        return picks.size() == length;
    }

    public Side picker() {
        return pickerOf(picks.size());
    }

    /** Who has picked what lies at a place in the pool. */
    public Optional<Side> takenBy(int place) {
        return picks.contains(place) ? Optional.of(pickerOf(picks.indexOf(place))) : Optional.empty();
    }

    public boolean allows(int place) {
        return !isOver() && place >= 0 && place < pool.size() && !picks.contains(place);
    }

    /** The pick that the game makes for a pilot: the dearest weapon left, or failing that, barrage. */
    public int suggestion() {
        return best(munition -> munition instanceof Weapon ? munition.cost() : -1 / munition.cost());
    }

    /** The place of what is worth the most, of all that is left. The draft must not be over. */
    public int best(ToDoubleFunction<Munition> worth) {
        return IntStream.range(0, pool.size())
                .filter(this::allows)
                .boxed()
                .max(Comparator.comparingDouble(place -> worth.applyAsDouble(pool.get(place))))
                .orElseThrow();
    }

    public Draft after(int place) {
        return new Draft(pool, Stream.concat(picks.stream(), Stream.of(place)).toList(), firstPicker, length);
    }

    private Side pickerOf(int pick) {
        return pick % 2 == 0 ? firstPicker : firstPicker.rival();
    }
}
