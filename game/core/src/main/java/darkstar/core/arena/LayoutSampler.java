package darkstar.core.arena;

import darkstar.core.content.ArenaPlan;
import darkstar.core.content.BodyKind;
import darkstar.core.content.BodyPlan;
import darkstar.core.rules.Rules;
import darkstar.core.ship.ShipEntities;
import darkstar.core.star.PulseResolver;
import darkstar.core.state.ArenaLayout;
import darkstar.core.state.CelestialBody;
import darkstar.core.state.Side;
import darkstar.core.state.Star;
import darkstar.danmaku.math.Dice;
import darkstar.danmaku.math.Trig;
import darkstar.danmaku.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Draws candidate layouts from a plan. It keeps things from overlapping, and does not ask whether they can be solved. */
final class LayoutSampler {
    /** A plan's lengths are for ships that start this far from the star. */
    private static final float PLAN_DISTANCE = 100;

    private static final int TRIES_FOR_A_PLACE = 12;
    /** Gaps, in a plan's lengths, that a body leaves to a ship, and to the star or another body. */
    private static final float SHIP_GAP = 16;

    private static final float BODY_GAP = 4;

    /** A layout, with each side's place. {@code complete} is false if a body found no room. */
    record Candidate(List<Vec3> ships, ArenaLayout layout, boolean complete) {}

    /** What a plan's lengths are multiplied by. */
    final float scale;

    private final ArenaPlan plan;
    private final Rules rules;
    private final long seed;
    private final Star star;
    private final float bearing;
    private final List<Integer> swallowed;
    private final Dice dice;

    LayoutSampler(ArenaPlan plan, Rules rules, long seed, Star star, float bearing, List<Integer> swallowed) {
        this.plan = plan;
        this.rules = rules;
        this.seed = seed;
        this.star = star;
        this.bearing = bearing;
        this.swallowed = swallowed;
        dice = new Dice(seed, "layout", star.pulses());
        scale = rules.arena().shipDistance()
                * star.arenaRadius()
                / rules.arena().radius()
                / PLAN_DISTANCE;
    }

    /** {@code extraSkew} brings the ships that many degrees further round towards each other than the plan does. */
    Candidate next(float extraSkew, boolean newOrbits) {
        List<Vec3> ships = ships(extraSkew);
        List<CelestialBody> bodies = new ArrayList<>();
        boolean complete = true;
        int serial = ShipEntities.FIRST_FREE_SERIAL;
        for (int i = 0; i < plan.bodies().size(); i++) {
            if (!swallowed.contains(i)) {
                complete &= addBody(i, serial, newOrbits, ships, bodies);
            }
            serial += plan.bodies().get(i).size();
        }
        float strength = plan.wind().pick(dice);
        Vec3 wind = strength == 0
                ? Vec3.ZERO
                : Vec3.towards(dice.between(0, 360), 0).times(strength);
        return new Candidate(ships, new ArenaLayout(bearing, List.copyOf(bodies), wind, swallowed), complete);
    }

    /** No bodies, and the ships {@code gap} apart or as near that as the arena allows, with nothing between them. */
    Candidate open(float gap) {
        float distance = within(PLAN_DISTANCE * scale);
        float half = Trig.atan2(Math.max(gap, 2.2f * rules.ship().radius()) / 2, distance);
        // The chord is a little shorter than the tangent, so ships that would touch go further round.
        while (2 * distance * Trig.sin(half) <= 2.01f * rules.ship().radius() && half < 89) {
            half++;
        }
        float apart = half;
        return new Candidate(
                Side.both(side -> Vec3.towards(bearing + (side == Side.P1 ? -apart : apart), 0)
                        .times(distance)),
                new ArenaLayout(bearing, List.of(), Vec3.ZERO, swallowed),
                false);
    }

    /** Which seat gets which end is drawn, so that no plan favours one. */
    private List<Vec3> ships(float extraSkew) {
        ArenaPlan.Starts starts = plan.starts();
        float skew = Math.min(150, starts.skew().pick(dice) + extraSkew) * (dice.chance(0.5f) ? 0.5f : -0.5f);
        Vec3 near = Vec3.towards(bearing + skew, starts.height().pick(dice))
                .times(within(starts.distance().pick(dice) * scale));
        Vec3 far = Vec3.towards(bearing + 180 - skew, starts.height().pick(dice))
                .times(within(starts.distance().pick(dice) * scale));
        if (near.distance(far) <= 2.01f * rules.ship().radius()) {
            far = near.times(-1);
        }
        return dice.chance(0.5f) ? List.of(near, far) : List.of(far, near);
    }

    private float within(float distance) {
        return Math.min(
                0.9999f * star.arenaRadius(), Math.max(PulseResolver.nearestOrbit(rules, star.radius()), distance));
    }

    /** A body's size, pull and orbit last the whole match, and only its place on the orbit is drawn again. */
    private boolean addBody(int index, int serial, boolean newOrbit, List<Vec3> ships, List<CelestialBody> bodies) {
        BodyPlan body = plan.bodies().get(index);
        Dice lasting = new Dice(seed, "body", index);
        float radius = Math.max(1, body.radius().pick(lasting) * scale);
        float gravity =
                body.pull().pick(lasting) * rules.shell().gravity() * (body.kind() == BodyKind.WHITE_HOLE ? -1 : 1);
        float orbit = body.place().distance().pick(lasting);
        Optional<Vec3> centre = body.kind() == BodyKind.MOON ? parentOf(index, bodies) : Optional.of(Vec3.ZERO);
        for (int tries = 0; tries < TRIES_FOR_A_PLACE && centre.isPresent(); tries++) {
            float round = pickBearing(body.place());
            float distance = newOrbit || tries >= TRIES_FOR_A_PLACE / 2
                    ? body.place().distance().pick(dice)
                    : orbit;
            Vec3 place = centre.get().plus(towards(round, body.place()), distance * scale);
            BodyPlan.Place exit = body.exit();
            List<CelestialBody> placed = new ArrayList<>(bodies);
            boolean fits = isFree(place, radius, ships, placed);
            placed.add(new CelestialBody(
                    serial, body.kind(), index, place, radius, gravity, exit == null ? 0 : serial + 1));
            if (exit != null) {
                Vec3 other = towards(round + pickBearing(exit), exit)
                        .times(exit.distance().pick(dice) * scale);
                fits &= isFree(other, radius, ships, placed);
                placed.add(new CelestialBody(serial + 1, body.kind(), index, other, radius, gravity, serial));
            }
            if (fits) {
                bodies.addAll(placed.subList(bodies.size(), placed.size()));
                return true;
            }
        }
        return false;
    }

    /** The place of the last body listed before a moon that is not itself a moon, or the star's if there is none. */
    private Optional<Vec3> parentOf(int moon, List<CelestialBody> bodies) {
        int parent = parentIndex(plan, moon);
        return parent < 0
                ? Optional.of(Vec3.ZERO)
                : bodies.stream()
                        .filter(body -> body.plan() == parent)
                        .map(CelestialBody::position)
                        .findFirst();
    }

    static int parentIndex(ArenaPlan plan, int moon) {
        int parent = moon;
        while (parent >= 0 && plan.bodies().get(parent).kind() == BodyKind.MOON) {
            parent--;
        }
        return parent;
    }

    private float pickBearing(BodyPlan.Place place) {
        return place.bearing().pick(dice) * (place.eitherSide() && dice.chance(0.5f) ? -1 : 1);
    }

    private Vec3 towards(float round, BodyPlan.Place place) {
        return Vec3.towards(bearing + round, place.height().pick(dice));
    }

    private boolean isFree(Vec3 place, float radius, List<Vec3> ships, List<CelestialBody> bodies) {
        return place.length() > star.radius() + radius + BODY_GAP * scale
                && ships.stream()
                        .allMatch(ship ->
                                place.distance(ship) > radius + rules.ship().radius() + SHIP_GAP * scale)
                && bodies.stream()
                        .allMatch(
                                other -> place.distance(other.position()) > radius + other.radius() + BODY_GAP * scale);
    }
}
