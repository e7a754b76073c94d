package darkstar.core.arena;

import darkstar.core.content.ArenaPlan;
import darkstar.core.match.Setup;
import darkstar.core.rules.Rules;
import darkstar.core.ship.ShipEntities;
import darkstar.core.star.StarAvoidingAim;
import darkstar.core.state.Aim;
import darkstar.core.state.ArenaLayout;
import darkstar.core.state.CelestialBody;
import darkstar.core.state.Keyframe;
import darkstar.core.state.Pilot;
import darkstar.core.state.Rock;
import darkstar.core.state.Scrap;
import darkstar.core.state.Side;
import darkstar.core.state.Star;
import darkstar.core.state.StarRelativeAim;
import darkstar.danmaku.math.Dice;
import darkstar.danmaku.math.Trig;
import darkstar.danmaku.math.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Deals an arena into keyframes: its opening, and a new layout at each pulse. */
public final class OpeningAndPulseLayouts {
    /** The first layout's line between the ships is the x axis. */
    private static final float OPENING_BEARING = -90;

    private OpeningAndPulseLayouts() {}

    /** The first layout of a seed, with its routes. */
    public static SolvedLayout first(ArenaPlan plan, Rules rules, long seed) {
        Star star = new Star(rules.star().radius(), rules.arena().radius(), 0, 0);
        return new LayoutDealer(plan, rules, seed, star, OPENING_BEARING, List.of()).deal();
    }

    /** {@code plain} is the opening that the setup would have with no arena, of which the pilots' belongings are kept. */
    public static Keyframe opening(ArenaPlan plan, Setup setup, Keyframe plain) {
        Rules.Rocks rules = setup.rules().rocks();
        Dice dice = new Dice(setup.seed(), "rocks", 0);
        List<Rock> rocks = new ArrayList<>();
        int firstSerial = ShipEntities.FIRST_FREE_SERIAL + ArenaPlan.MOST_BODIES;
        int plainPairs = Math.round(rules.count() * plan.rocks()) / 2;
        for (int pair = 0; pair < plainPairs + plan.volatileRocks(); pair++) {
            boolean explosive = pair >= plainPairs;
            boolean large = !explosive && pair >= rules.near() && dice.chance(rules.largeShare());
            for (int i = 0; i < 2; i++) {
                float radius = large ? rules.largeRadius() : rules.smallRadius();
                rocks.add(new Rock(firstSerial + rocks.size(), Vec3.ZERO, radius, large, Vec3.ZERO, explosive));
            }
        }
        return dealt(
                setup,
                plain,
                plain.star(),
                first(plan, setup.rules(), setup.seed()),
                rocks,
                firstSerial + rocks.size());
    }

    /** {@code pulsed} is the keyframe after a plain pulse, which has shrunk the star, hurt the ships and swept the scrap. */
    public static Keyframe afterPulse(ArenaPlan plan, Setup setup, Keyframe pulsed, ArenaLayout before) {
        Star old = pulsed.star();
        Star star = new Star(old.radius(), old.arenaRadius(), old.pulses() + 1, 0);
        float bearing = Trig.wrap(before.bearing() + new Dice(setup.seed(), "swing", star.pulses()).between(50, 130));
        SolvedLayout deal = new LayoutDealer(
                        plan, setup.rules(), setup.seed(), star, bearing, swallowed(plan, before, star.pulses()))
                .deal();
        return dealt(setup, pulsed, star, deal, pulsed.rocks(), pulsed.nextSerial());
    }

    /** The innermost body goes with its moons. The first listed is the arena's idea, and stays. */
    private static List<Integer> swallowed(ArenaPlan plan, ArenaLayout before, int pulses) {
        if (plan.swallowEvery() == 0 || pulses % plan.swallowEvery() != 0) {
            return before.swallowed();
        }
        int innermost = before.bodies().stream()
                .filter(body -> body.plan() > 0)
                .min(Comparator.comparingDouble(body -> body.position().length()))
                .map(CelestialBody::plan)
                .orElse(plan.bodies().size());
        return IntStream.range(0, plan.bodies().size())
                .filter(i -> before.swallowed().contains(i)
                        || i == innermost
                        || LayoutSampler.parentIndex(plan, i) == innermost)
                .boxed()
                .toList();
    }

    private static Keyframe dealt(
            Setup setup, Keyframe frame, Star star, SolvedLayout deal, List<Rock> rocks, int nextSerial) {
        Rules rules = setup.rules();
        Dice dice = new Dice(setup.seed(), "furnishing", star.pulses());
        return new Keyframe(
                frame.simulation(),
                frame.turn(),
                frame.active(),
                frame.ticks(),
                frame.star(),
                Side.both(side -> moved(frame.pilot(side), side.of(deal.ships()), deal, star, rules.shell())),
                new RockPlacer(
                                rules,
                                star,
                                deal,
                                dice,
                                star.arenaRadius() / rules.arena().radius())
                        .place(rocks),
                frame.scrap().stream()
                        .map(bit -> outsideBodies(bit, deal.layout()))
                        .toList(),
                nextSerial,
                frame.recap(),
                null,
                null,
                deal.layout());
    }

    /** The aim keeps its angle to the star, but is turned out of the star, and off any free hit. */
    private static Pilot moved(Pilot pilot, Vec3 place, SolvedLayout deal, Star star, Rules.Shell rules) {

        Aim aim = StarRelativeAim.of(pilot.aim(), pilot.position()).from(place, rules);
        Vec3 rival = deal.ships().get(deal.ships().indexOf(place) == 0 ? 1 : 0);
        return pilot.carriedTo(
                place,
                StarAvoidingAim.from(
                        aim,
                        place,
                        deal.field(),
                        rules,
                        point -> point.length() < star.radius() + 4 || point.distance(rival) < 12));
    }

    private static Scrap outsideBodies(Scrap bit, ArenaLayout layout) {
        for (CelestialBody body : layout.bodies()) {
            if (bit.position().distance(body.position()) < body.radius() + 1) {
                Vec3 outwards = bit.position().minus(body.position()).unitOr(Vec3.UP);
                return new Scrap(bit.serial(), body.position().plus(outwards, body.radius() + 2), bit.value());
            }
        }
        return bit;
    }
}
