package darkstar.core.bot;

import darkstar.core.match.Command;
import darkstar.core.match.ShipStats;
import darkstar.core.state.Side;
import darkstar.danmaku.math.Vec3;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** Where a bot flies for a better shot, and for cover. Each flight is one leg, and it thinks again at the end of it. */
final class MovementTactics {
    private static final float LEG = 22;
    private static final float SIDESTEP = 9;

    /** How many shot powers the bot tries in judging a place. */
    private static final int POWERS = 2;

    /** The smallest gain, in hull points, that is worth a flight. */
    private static final float LEAST_GAIN = 0.15f;

    private final DecisionContext now;
    private final Vec3 here;
    private final Vec3 rival;

    private MovementTactics(DecisionContext now) {
        this.now = now;
        here = now.self.position();
        rival = now.rival.position();
    }

    /**
     * Flies to a better firing position before shooting. That helps the rival too, unless the bot can back off or a pulse
     * parts them.
     */
    static Optional<Command> closeIn(DecisionContext now) {
        if (now.match.shotsLeft() == 0
                || ShootingTactics.lastMiss(now).isPresent()
                || StraightShotAiming.hasALine(now)) {
            return Optional.empty();
        }
        if (now.bestShot().isEmpty()) {
            return rush(now);
        }
        MovementTactics plans = new MovementTactics(now);
        float dangerWeight = now.pulseFollows() || now.rival.hull() <= 2 * now.loadout.shellDamage() ? 0 : 0.75f;
        return plans.best(
                plans.legs(LEG),
                place -> plans.attack(place) - (dangerWeight > 0 ? dangerWeight * plans.danger(place) : 0));
    }

    /** Flies behind the star or a rock after shooting, or at least out of a line of fire that the rival has found. */
    static Optional<Command> takeCover(DecisionContext now) {
        if (now.pulseFollows()) {
            return Optional.empty();
        }
        MovementTactics plans = new MovementTactics(now);
        float reach =
                now.rules.ship().radius() + now.match.loadout(now.side.rival()).shellRadius();
        float stayPenalty = ShootingTactics.lastMiss(now.rival, now.self, reach).isPresent() ? 1.25f : 1;
        return plans.best(
                Stream.of(plans.legs(LEG), plans.legs(SIDESTEP).limit(2), plans.shelters())
                        .flatMap(places -> places),
                place -> -plans.danger(place) * (place.equals(plans.here) ? stayPenalty : 1));
    }

    /** Flies as near to the rival as the fuel allows. */
    static Optional<Command> rush(DecisionContext now) {
        MovementTactics plans = new MovementTactics(now);
        float gap = plans.here.distance(plans.rival);
        float leg = Math.min(
                Math.min(LEG, now.range() - 0.5f), gap - 3 * now.rules.ship().radius());
        if (leg < 2) {
            return Optional.empty();
        }
        Vec3 straight = plans.rival.minus(plans.here).unitOr(Vec3.UP);
        Vec3 round = plans.round();
        // With no shot at all, it is the star that is in the way, and going straight at it would not help.
        return Stream.of(straight, straight.plus(round), round, round.plus(Vec3.UP, 0.6f), round.plus(Vec3.UP, -0.6f))
                .skip(now.bestShot().isEmpty() ? 1 : 0)
                .flatMap(way -> SafeShipMoves.towards(now, plans.here.plus(way.unitOr(round), leg), 0).stream())
                .findFirst();
    }

    private Optional<Command> best(Stream<Vec3> places, ToDoubleFunction<Vec3> worth) {
        if (now.range() < 2) {
            return Optional.empty();
        }
        Optional<Command> best = Optional.empty();
        double toBeat = worth.applyAsDouble(here) + LEAST_GAIN;
        for (Vec3 place : places.toList()) {
            Optional<Command> flight = SafeShipMoves.towards(now, place, 0);
            if (flight.isPresent()) {
                double net = worth.applyAsDouble(place) - now.priceOfFlying(place.distance(here));
                if (net > toBeat) {
                    toBeat = net;
                    best = flight;
                }
            }
        }
        return best;
    }

    /** Candidate flights, simplest first: round the star and back, in and out, over and under, and then the diagonals. */
    private Stream<Vec3> legs(float length) {
        Vec3 round = round();
        Vec3 out = here.unitOr(Vec3.UP);
        Vec3 over = round.cross(out);
        Vec3 closer = round.minus(out);
        return Stream.of(closer, round, out, over, round.plus(out), closer.plus(over), closer.minus(over))
                .flatMap(way -> Stream.of(way, way.times(-1)))
                .limit(now.skill.flightDirections())
                .map(way -> here.plus(way.unitOr(round), Math.min(length, now.range() - 0.5f)));
    }

    /** Places behind the nearest rocks, as seen from where the rival's best shot would come. */
    private Stream<Vec3> shelters() {
        return shot(now.side.rival(), rival, here).stream()
                .flatMap(shot -> now.rocks.stream()
                        .sorted(Comparator.comparingDouble(
                                rock -> rock.position().distance(here)))
                        .limit(now.skill.flightDirections() / 3)
                        .map(rock -> rock.position()
                                .plus(
                                        shot.arrival(),
                                        rock.radius() + now.rules.ship().radius() + 3)));
    }

    /** The way round the star towards the rival. */
    private Vec3 round() {
        Vec3 out = here.unitOr(Vec3.UP);
        return rival.across(out).unitOr(out.right());
    }

    private float attack(Vec3 from) {
        return chance(now.side, from, rival) * now.match.shotsLeft() * now.loadout.shellDamage();
    }

    private float danger(Vec3 at) {
        ShipStats theirs = now.match.loadout(now.side.rival());
        return chance(now.side.rival(), rival, at)
                * (now.rules.turn().shots() + theirs.extraShots())
                * theirs.shellDamage();
    }

    private float chance(Side shooter, Vec3 gun, Vec3 target) {
        return shot(shooter, gun, target).map(AimSolver.Solution::chance).orElse(0f);
    }

    /** The bot assumes that the rival aims as well as it does. */
    private Optional<AimSolver.Solution> shot(Side shooter, Vec3 gun, Vec3 target) {
        return now.solver(shooter)
                .moved(gun, target)
                .likeliest(POWERS, now.skill.misjudgement(), shooter == now.side ? now.obstacles : now.rocks);
    }
}
