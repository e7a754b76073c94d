package darkstar.core.arena;

import darkstar.core.rules.Rules;
import darkstar.core.state.Rock;
import darkstar.core.state.Star;
import darkstar.danmaku.Body;
import darkstar.danmaku.math.Dice;
import darkstar.danmaku.math.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Puts rocks into a dealt layout, clear of its best routes. They go in pairs, mirrored in the plane halfway between the ships,
 * so that each pilot has as much within the same distance.
 */
final class RockPlacer {
    private static final int TRIES_FOR_A_PLACE = 40;
    /** Room left beside a route, into which a rock may drift while a shell is on its way. */
    private static final float ROUTE_GAP = 7;
    /** The distance between volatile rocks of one string, and from its first to the ship, as shares of a blast's reach. */
    private static final float STRING_STEP = 0.72f;

    private final Rules rules;
    private final Star star;
    private final SolvedLayout deal;
    private final Dice dice;
    private final float scale;
    private final List<Rock> rocks = new ArrayList<>();

    /** {@code scale} is how far the arena has shrunk, from 1. */
    RockPlacer(Rules rules, Star star, SolvedLayout deal, Dice dice, float scale) {
        this.rules = rules;
        this.star = star;
        this.deal = deal;
        this.dice = dice;
        this.scale = scale;
    }

    /** Finds new places for some rocks, of which only the number, size and kind count. One that finds no place is left out. */
    List<Rock> place(List<Rock> wanted) {
        List<Rock> strung = wanted.stream().filter(Rock::explosive).toList();
        Vec3 end = deal.ships().get(0);
        for (int i = 0; i < strung.size(); i += 2) {
            Vec3 last = end;
            end = addPair(strung.subList(i, Math.min(i + 2, strung.size())), 0, () -> nextOnString(last))
                    .orElse(last);
        }
        for (boolean large : new boolean[] {false, true}) {
            List<Rock> plain = wanted.stream()
                    .filter(rock -> !rock.explosive() && rock.large() == large)
                    .toList();
            for (int i = 0; i < plain.size(); i += 2) {
                // Near rocks barely move, or they would have left before the second pilot's turn.
                boolean near = !large && i / 2 < rules.rocks().near();
                addPair(
                        plain.subList(i, Math.min(i + 2, plain.size())),
                        near ? 0.1f : dice.between(0.5f, 1.5f),
                        near ? this::nearShip : this::inBelt);
            }
        }
        rocks.sort(Comparator.comparingInt(Rock::serial));
        return List.copyOf(rocks);
    }

    /** Returns the first rock's place. {@code pace} is a share of the rocks' usual speed. */
    private Optional<Vec3> addPair(List<Rock> pair, float pace, Supplier<Vec3> places) {
        float radius = Math.max(pair.get(0).radius(), pair.get(pair.size() - 1).radius());
        boolean explosive = pair.get(0).explosive();
        for (int tries = 0; tries < TRIES_FOR_A_PLACE; tries++) {
            Vec3 place = places.get();
            Vec3 image = mirrored(place);
            if (place.distance(image) > 2 * radius + 1
                    && isFree(place, radius, explosive)
                    && isFree(image, radius, explosive)) {
                // An odd one out goes to either side.
                boolean swapped = dice.chance(0.5f);
                for (int i = 0; i < pair.size(); i++) {
                    add(pair.get(i), (i == 0) == swapped ? image : place, pace);
                }
                return Optional.of(place);
            }
        }
        return Optional.empty();
    }

    private void add(Rock rock, Vec3 place, float pace) {
        Vec3 axis = place.cross(dice.direction()).unitOr(place.right());
        float speed = rules.rocks().speed() * pace / Body.TICKS_PER_SECOND;
        rocks.add(new Rock(
                rock.serial(),
                place,
                rock.radius(),
                rock.large(),
                axis.times(speed / place.length()),
                rock.explosive()));
    }

    private boolean isFree(Vec3 place, float radius, boolean explosive) {
        // Volatile rocks hold still, and are meant to be near the ships.
        return !deal.isTaken(
                        place, radius, star, rules.ship().radius() + (explosive ? 4 : 12), explosive ? 2 : ROUTE_GAP)
                && rocks.stream().allMatch(other -> place.distance(other.position()) > radius + other.radius() + 1);
    }

    /** A step further from the first ship, and mostly towards its rival, so that a string can be shot from the far side. */
    private Vec3 nextOnString(Vec3 last) {
        Vec3 ship = deal.ships().get(0);
        Vec3 onwards = last.minus(ship)
                .unitOr(Vec3.ZERO)
                .plus(deal.ships().get(1).minus(ship).unitOr(Vec3.ZERO), 0.4f);
        Vec3 way = onwards.plus(Vec3.towards(dice.between(0, 360), dice.between(-25, 25)), 1.1f)
                .unitOr(Vec3.UP);
        return last.plus(way, STRING_STEP * rules.rocks().blastRadius());
    }

    /** In view at the start, but above or below the level on which most shots fly. */
    private Vec3 nearShip() {
        Vec3 ship = deal.ships().get(0);
        Vec3 way = Vec3.towards(
                ship.times(-1).bearing() + dice.between(-70, 70), dice.between(18, 32) * (dice.chance(0.5f) ? 1 : -1));
        return ship.plus(way, rules.ship().radius() + rules.rocks().smallRadius() + dice.between(16, 22));
    }

    private Vec3 inBelt() {
        return dice.direction()
                .times(scale
                        * dice.between(rules.rocks().innerOrbit(), rules.rocks().outerOrbit()));
    }

    private Vec3 mirrored(Vec3 point) {
        Vec3 first = deal.ships().get(0);
        Vec3 across = deal.ships().get(1).minus(first);
        Vec3 normal = across.unitOr(Vec3.UP);
        return point.plus(normal, -2 * point.minus(first.plus(across, 0.5f)).dot(normal));
    }
}
