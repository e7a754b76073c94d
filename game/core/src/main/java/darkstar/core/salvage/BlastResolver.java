package darkstar.core.salvage;

import darkstar.core.match.Event;
import darkstar.core.ship.Ship;
import darkstar.core.ship.ShipEntities;
import darkstar.core.state.Side;
import darkstar.danmaku.Body;
import darkstar.danmaku.math.Vec3;
import darkstar.ecs.World;
import java.util.Comparator;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import java.util.stream.LongStream;

/**
 * Sets off blasts. One hurts ships, less the further off they are, shatters plain rocks, and lights the volatile ones in its
 * reach, so that a string of them goes off one after another.
 */
public final class BlastResolver {
    private static final int TICKS_BETWEEN_BLASTS = 10;

    /** The share of its damage that a blast has lost at the edge of its reach. */
    private static final float FALL_OFF = 0.6f;

    private final World world;
    private final ShipEntities ships;
    private final RockEntities rocks;
    private final Consumer<Event> events;

    public BlastResolver(World world, ShipEntities ships, RockEntities rocks, Consumer<Event> events) {
        this.world = world;
        this.ships = ships;
        this.rocks = rocks;
        this.events = events;
    }

    /** {@code onHurt} is told of each ship in reach, and the hull that it lost. */
    public void detonate(Vec3 centre, float reach, float damage, Event.Harm harm, ObjIntConsumer<Ship> onHurt) {
        events.accept(new Event.Blast(centre, reach));
        for (Side side : ships.sides()) {
            Ship ship = ships.of(side).orElseThrow();
            float gap = Math.max(0, centre.distance(ship.position()) - ship.get(Body.RADIUS));
            if (gap < reach) {
                onHurt.accept(
                        ship,
                        ship.takeDamage(Math.round(damage * (1 - FALL_OFF * gap / reach)), harm, ship.position()));
            }
        }
        LongStream.of(RockEntities.query(world).entities())
                .filter(other -> Body.position(world, other).distance(centre) < reach)
                .boxed()
                .sorted(Comparator.comparingInt(other -> world.get(other, Body.SERIAL)))
                .forEach(other -> rocks.shatter(other, TICKS_BETWEEN_BLASTS));
    }
}
