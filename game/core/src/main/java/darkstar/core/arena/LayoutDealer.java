package darkstar.core.arena;

import darkstar.core.ballistics.FixedBodyForecaster;
import darkstar.core.content.ArenaPlan;
import darkstar.core.rules.Rules;
import darkstar.core.state.ArenaLayout;
import darkstar.core.state.Side;
import darkstar.core.state.Star;
import darkstar.core.state.StarRelativeAim;
import darkstar.danmaku.math.Vec3;
import java.util.List;

/**
 * Deals a layout that a person can solve. It tries candidates until one gives each pilot two distinct, forgiving routes. If none
 * does it takes the best that has a route, and failing that, puts the ships in the open, near enough to hit each other.
 */
public final class LayoutDealer {
    private static final int TRIES = 48;

    /** After this many tries a good layout will do. After half as many, bodies may take new orbits. */
    private static final int TRIES_FOR_THE_BEST = 12;
    /** After this many tries the ships are brought round towards each other, for rules under which shells bend little. */
    private static final int TRIES_AS_PLANNED = 36;
    /** Ticks flown, times bodies, after which the search gives up: some tenths of a second. */
    private static final long MOST_WORK = 40_000_000;

    static final int POWERS = 3;
    static final float SCAN_STEP = 10;
    /** A score is the sum of these. Each outweighs all that follow it. */
    private static final int TWO_ROUTES = 8;

    private static final int EVERY_BODY = 4;
    private static final int OWN_ROUTE = 2;
    private static final int NO_COPYING = 1;
    private static final int GOOD = TWO_ROUTES + EVERY_BODY;
    private static final int PERFECT = GOOD + OWN_ROUTE + NO_COPYING;

    private final ArenaPlan plan;
    private final Rules rules;
    private final Star star;
    private final LayoutSampler sampler;
    private long work;

    /** {@code bearing} is that of the line between the ships. */
    public LayoutDealer(ArenaPlan plan, Rules rules, long seed, Star star, float bearing, List<Integer> swallowed) {
        this.plan = plan;
        this.rules = rules;
        this.star = star;
        sampler = new LayoutSampler(plan, rules, seed, star, bearing, swallowed);
    }

    public SolvedLayout deal() {
        SolvedLayout best = null;
        int bestScore = 0;
        for (int attempt = 0;
                attempt < TRIES && work < MOST_WORK && bestScore < (attempt < TRIES_FOR_THE_BEST ? PERFECT : GOOD);
                attempt++) {
            float extraSkew = bestScore >= TWO_ROUTES ? 0 : 8 * Math.max(0, attempt - TRIES_AS_PLANNED);
            SolvedLayout deal =
                    solve(sampler.next(extraSkew, attempt >= TRIES_FOR_THE_BEST / 2), bestScore >= TWO_ROUTES ? 2 : 1);
            int score = score(deal);
            if (score > bestScore) {
                best = deal;
                bestScore = score;
            }
        }
        return best != null ? best : dealInTheOpen();
    }

    /** Zero if a pilot has no route.  */
    private int score(SolvedLayout deal) {
        if (deal.fewestRoutes() == 0) {
            return 0;
        }

        int score = (deal.fewestRoutes() >= 2 ? TWO_ROUTES : 0)
                + (deal.complete() ? EVERY_BODY : 0)
                + (deal.offers(plan.route()) ? OWN_ROUTE : 0)
                + (canBeCopied(deal) ? 0 : NO_COPYING);
        return Math.max(1, score);
    }

    /** Whether one pilot's route, with its angle to the star kept or mirrored, also hits for the other. */
    private boolean canBeCopied(SolvedLayout deal) {
        for (Side side : Side.values()) {
            RouteFinder copier = finder(deal.field(), deal.layout(), deal.ships(), side.rival());
            for (DistinctRoutes.Traced traced : side.of(deal.routes())) {
                StarRelativeAim aim = StarRelativeAim.of(traced.route().aim(), side.of(deal.ships()));
                Vec3 gun = side.rival().of(deal.ships());
                if (copier.hits(aim.from(gun, rules.shell()))
                        || copier.hits(aim.mirrored().from(gun, rules.shell()))) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The second pilot's routes are not looked for if the first has fewer than {@code worthwhile}. */
    private SolvedLayout solve(LayoutSampler.Candidate candidate, int worthwhile) {
        FixedBodyForecaster field = LayoutEntities.gravity(rules, star, candidate.layout());
        List<DistinctRoutes.Traced> first = routes(field, candidate, Side.P1);
        List<DistinctRoutes.Traced> second = first.size() < worthwhile ? List.of() : routes(field, candidate, Side.P2);
        return new SolvedLayout(
                candidate.ships(), candidate.layout(), field, List.of(first, second), candidate.complete());
    }

    private List<DistinctRoutes.Traced> routes(
            FixedBodyForecaster field, LayoutSampler.Candidate candidate, Side side) {
        RouteFinder finder = finder(field, candidate.layout(), candidate.ships(), side);
        List<Route> found = finder.find(POWERS, SCAN_STEP);
        work += finder.work();
        return DistinctRoutes.among(found, finder, candidate.layout().bodies());
    }

    private RouteFinder finder(FixedBodyForecaster field, ArenaLayout layout, List<Vec3> ships, Side side) {
        return new RouteFinder(
                field,
                layout.bodies(),
                rules,
                rules.shell().radius(),
                side.of(ships),
                side.rival().of(ships));
    }

    /** The ships come nearer until each has a route, or they all but touch. */
    private SolvedLayout dealInTheOpen() {
        for (float gap = 120 * sampler.scale; ; gap /= 2) {
            SolvedLayout deal = solve(sampler.open(gap), 1);
            if (deal.fewestRoutes() > 0 || gap <= 2.2f * rules.ship().radius()) {
                return deal;
            }
        }
    }
}
