package darkstar.core.bot;

import darkstar.core.match.Command;
import darkstar.core.state.Aim;
import darkstar.core.state.Scrap;
import darkstar.danmaku.math.Vec3;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** How a bot shoots rocks and collects their scrap. */
final class MiningTactics {
    /** The bot does not shoot at rocks beyond this distance, since it would mostly miss. */
    private static final float MAX_MINING_RANGE = 60;

    private record RockTarget(Vec3 place, float worth) {}

    private MiningTactics() {}

    static Optional<Command> fetchScrap(DecisionContext now) {
        List<Scrap> bits = now.match.field().scrap();
        float rate = bits.isEmpty() ? 0 : ShoppingTactics.worthOfScrap(now);
        float standOff = now.loadout.tractorRange() - 1;
        return bits.stream()
                .map(Scrap::position)
                .filter(place -> flight(now, place) <= now.range())
                .sorted(Comparator.comparingDouble(now.self.position()::distance))
                .filter(place -> rate * heapAt(place, bits) > now.priceOfFlying(flight(now, place)))
                .flatMap(place -> SafeShipMoves.towards(now, place, standOff).stream())
                .findFirst();
    }

    /** Shoots a rock if that is worth more than a shot at the rival. Correcting a missed shot comes first. */
    static Optional<Command> mineIfItPays(DecisionContext now) {
        return ShootingTactics.lastMiss(now).isPresent()
                ? Optional.empty()
                : rockTarget(now)
                        .filter(best -> best.worth() > now.worthOfAShot())
                        .flatMap(best -> shoot(now, best));
    }

    static Optional<Command> mine(DecisionContext now) {
        return rockTarget(now).flatMap(best -> shoot(now, best));
    }

    private static Optional<RockTarget> rockTarget(DecisionContext now) {
        if (now.match.shotsLeft() == 0) {
            return Optional.empty();
        }
        float scrapFromRock =
                ShoppingTactics.worthOfScrap(now) * now.rules.rocks().scrap() * now.loadout.scrapYield();
        Vec3 ship = now.self.position();
        return now.rocks.stream()
                .filter(rock -> !rock.explosive()
                        && rock.position().distance(ship) < MAX_MINING_RANGE
                        && flight(now, rock.position()) + rock.radius() < now.range()
                        && SafeShipMoves.clearsBodies(now, rock.position(), 1))
                // A large rock takes three shots and gives two lots of scrap.
                .map(rock -> new RockTarget(
                        rock.position(),
                        scrapFromRock * (rock.large() ? 0.6f : 0.9f) - now.priceOfFlying(flight(now, rock.position()))))
                .max(Comparator.comparingDouble(RockTarget::worth));
    }

    private static Optional<Command> shoot(DecisionContext now, RockTarget rock) {
        Aim aim = AimSolver.at(now.match, rock.place()).aim(now.rules.shell().maxPower());
        return ShootingTactics.fire(now, aim, now.skill.minimumError(), null).map(Command.class::cast);
    }

    /** How far the ship must fly to bring a place within its tractor's range. */
    private static float flight(DecisionContext now, Vec3 place) {
        return Math.max(0, place.distance(now.self.position()) - now.loadout.tractorRange() + 1);
    }

    private static int heapAt(Vec3 place, List<Scrap> bits) {
        return bits.stream()
                .filter(bit -> bit.position().distance(place) < 8)
                .mapToInt(Scrap::value)
                .sum();
    }
}
