package darkstar.core.match;

import darkstar.core.rules.Rules;
import darkstar.core.state.Keyframe;
import darkstar.core.state.Side;
import darkstar.danmaku.Body;
import darkstar.danmaku.math.Spheres;
import darkstar.danmaku.math.Vec3;
import darkstar.ecs.Table;
import darkstar.ecs.World;
import java.util.List;
import java.util.function.Consumer;

/** The bodies of one turn, which its systems share. */
final class Arena {
    /** Ships have serial numbers 1 and 2, and rocks and scrap those from here on. */
    static final int FIRST_FREE_SERIAL = 3;

    static final int STAR_SERIAL = 0;

    final World world = new World();
    final Rules rules;
    final Consumer<Event> events;
    final Asteroids rocks;
    final Salvage salvage;
    final float radius;

    /** The star and the rocks, as they move in this tick. */
    final Spheres obstacles = new Spheres();

    private final long star;
    private final List<Ship> ships;
    private final Table shipTable = world.table(Body.COMPONENT, Ship.COMPONENT);
    private final Side active;
    private int nextSerial;

    Arena(Setup setup, Keyframe start, Consumer<Event> events) {
        rules = setup.rules();
        this.events = events;
        active = start.active();
        nextSerial = start.nextSerial();
        radius = start.star().arenaRadius();
        star = Body.spawn(
                world,
                world.table(Body.COMPONENT),
                STAR_SERIAL,
                Vec3.ZERO,
                start.star().radius());
        ships = Side.both(side -> new Ship(world, shipTable, side, start.pilot(side), setup, events));
        salvage = new Salvage(world, start.scrap(), () -> nextSerial++);
        rocks = new Asteroids(world, start.rocks(), rules.rocks(), salvage, () -> nextSerial++, events);
    }

    Ship ship(Side side) {
        return side.of(ships);
    }

    Ship active() {
        return ship(active);
    }

    Ship waiting() {
        return ship(active.rival());
    }

    float starRadius() {
        return world.get(star, Body.RADIUS);
    }

    int nextSerial() {
        return nextSerial;
    }

    void gatherObstacles() {
        gather(rocks, obstacles);
    }

    /** Fills {@code into} with the star and these rocks. */
    void gather(Asteroids asteroids, Spheres into) {
        into.clear();
        into.add(STAR_SERIAL, 0, 0, 0, 0, 0, 0, starRadius());
        asteroids.addTo(into);
    }

    void moveShipsAndRocks() {
        Body.advance(shipTable);
        Body.advance(rocks.table);
    }

    void collectScrap() {
        salvage.drawInto(active(), events);
    }

    /** Whether a ship could be put here: within the arena, and touching neither the star nor its rival. */
    boolean hasRoomFor(Ship ship, Vec3 place) {
        float shipRadius = rules.ship().radius();
        return place.length() <= radius
                && place.length() > starRadius() + shipRadius
                && place.distance(ship(ship.side.rival()).position()) > 2 * shipRadius;
    }
}
