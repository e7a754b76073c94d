package darkstar.core.arena;

import darkstar.core.content.ArenaPlan;
import darkstar.core.content.BadInputException;
import darkstar.core.rules.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.LongStream;

/**
 * How a plan's first layouts turn out, over a few seeds, for the arena's author.
 *
 * @param solvable the number that give each pilot two routes, and are not the bare fallback
 * @param complete the number that have room for every body
 * @param featured the number in which each pilot has the plan's own kind of route
 */
public record ArenaCheck(ArenaPlan plan, int solvable, int complete, int featured) {
    public static final int LAYOUTS = 12;

    public static ArenaCheck of(ArenaPlan plan, Rules rules) {
        List<SolvedLayout> deals = LongStream.rangeClosed(1, LAYOUTS)
                .mapToObj(seed -> OpeningAndPulseLayouts.first(plan, rules, seed))
                .toList();
        return new ArenaCheck(
                plan,
                count(
                        deals,
                        deal -> deal.fewestRoutes() >= 2
                                && (deal.complete() || !deal.layout().bodies().isEmpty())),
                count(deals, SolvedLayout::complete),
                count(deals, deal -> deal.offers(plan.route())));
    }

    /** {@code label} names the file. */
    public void refuseIfUnsolvable(String label) throws BadInputException {
        if (2 * solvable < LAYOUTS) {
            throw new BadInputException(
                    label + ": its layouts can't be solved: only " + solvable + " of " + LAYOUTS
                            + " have its bodies and two forgiving routes for each pilot; make the bodies fewer, smaller or lighter, move them clear of the star and the ships, or lessen the wind");
        }
    }

    public List<String> warnings(String label) {
        List<String> warnings = new ArrayList<>();
        if (solvable < LAYOUTS) {
            warnings.add(label + ": " + (LAYOUTS - solvable) + " of " + LAYOUTS
                    + " layouts lack two routes for each pilot; make the bodies lighter, or their ranges wider");
        }
        if (complete < LAYOUTS) {
            warnings.add(
                    label + ": " + (LAYOUTS - complete) + " of " + LAYOUTS
                            + " layouts leave out a body that has no room; keep bodies clear of the star, the ships and each other");
        }
        if (2 * featured < LAYOUTS) {
            warnings.add(label + ": only " + featured + " of " + LAYOUTS + " layouts give both pilots a " + plan.route()
                    + " route; make those bodies larger, or move them nearer the lanes");
        }
        return warnings;
    }

    private static int count(List<SolvedLayout> deals, Predicate<SolvedLayout> test) {
        return (int) deals.stream().filter(test).count();
    }
}
