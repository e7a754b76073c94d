package darkstar.core.bot;

import darkstar.core.match.Command;
import darkstar.core.state.Aim;
import darkstar.core.state.Scrap;
import darkstar.danmaku.math.Vec3;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** A bot's hunt for scrap. */
final class MiningTactics {
    /** Beyond this, a shot at a rock is more guess than aim. */
    private static final float SURE_RANGE = 60;

    private record Prospect(Vec3 place, float worth) {}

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
                .flatMap(place -> SafeFlights.towards(now, place, standOff).stream())
                .findFirst();
    }

    /** If a rock is worth more than a shot at the rival. It first finishes correcting a miss. */
    static Optional<Command> mineIfItPays(DecisionContext now) {
        return ShootingTactics.lastMiss(now).isPresent()
                ? Optional.empty()
                : prospect(now)
                        .filter(best -> best.worth() > now.worthOfAShot())
                        .flatMap(best -> shoot(now, best));
    }

    static Optional<Command> mine(DecisionContext now) {
        return prospect(now).flatMap(best -> shoot(now, best));
    }

    private static Optional<Prospect> prospect(DecisionContext now) {
        if (now.match.shotsLeft() == 0) {
            return Optional.empty();
        }
        float haul = ShoppingTactics.worthOfScrap(now) * now.rules.rocks().scrap() * now.loadout.scrapYield();
        Vec3 ship = now.self.position();
        return now.rocks.stream()
                .filter(rock -> rock.position().distance(ship) < SURE_RANGE
                        && flight(now, rock.position()) + rock.radius() < now.range()
                        && SafeFlights.clearsStar(now, rock.position(), 1))
                // A large rock takes three shots for two hauls.
                .map(rock -> new Prospect(
                        rock.position(),
                        haul * (rock.large() ? 0.6f : 0.9f) - now.priceOfFlying(flight(now, rock.position()))))
                .max(Comparator.comparingDouble(Prospect::worth));
    }

    private static Optional<Command> shoot(DecisionContext now, Prospect rock) {
        Aim aim = new AimSolver(now.match, rock.place()).aim(now.rules.shell().maxPower());
        return ShootingTactics.fire(now, aim, now.skill.tremor(), null);
    }

    /** How far it must fly to draw in what is at a place. */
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
