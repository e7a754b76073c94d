package darkstar.core.ship;

import darkstar.core.components.ActiveShip;
import darkstar.core.components.Breakable;
import darkstar.core.components.Fuel;
import darkstar.core.components.PerEntitySystem;
import darkstar.core.components.PilotState;
import darkstar.core.components.Pulsing;
import darkstar.core.components.Solid;
import darkstar.danmaku.Body;
import darkstar.danmaku.math.Sweep;
import darkstar.danmaku.math.Vec3;
import darkstar.ecs.Query;
import darkstar.ecs.World;
import java.util.function.LongConsumer;

/** Turns a controlled ship's thrust into its move for this tick, as far as its fuel, the wall and solid bodies allow. */
public final class ThrustSystem extends PerEntitySystem {
    /** Less fuel than this is rounding, and would show as an empty tank that still flies. */
    private static final float LEAST_FUEL = 1e-3f;

    private final ShipEntities ships;
    private final Query blockers;
    private final Query stars;
    private final LongConsumer stopIfBlocked = this::stopIfBlocked;
    private final LongConsumer stopAtStar = this::stopAtStar;

    // The ship in hand, its place, the move that it asks for, and the share of that move which it gets.
    private long entity;
    private float x;
    private float y;
    private float z;
    private float dx;
    private float dy;
    private float dz;
    private float share;

    public ThrustSystem(World world, ShipEntities ships) {
        super(world, world.query(Body.COMPONENT, ActiveShip.COMPONENT, Fuel.COMPONENT, PilotState.COMPONENT));
        this.ships = ships;
        blockers = world.query(Body.COMPONENT, Solid.COMPONENT)
                .without(Breakable.COMPONENT)
                .without(Pulsing.COMPONENT)
                .without(ActiveShip.COMPONENT);
        stars = world.query(Body.COMPONENT, Pulsing.COMPONENT);
    }

    @Override
    protected void update(long next) {
        entity = next;
        Ship ship = ships.of(entity);
        chooseMove(ship);
        share = 1;
        world.set(entity, ActiveShip.TOUCHED, 0L);
        blockers.forEachEntity(stopIfBlocked);
        stars.forEachEntity(stopAtStar);
        Body.setVelocity(world, entity, dx * share, dy * share, dz * share);
        float fuel =
                ship.fuel() - Vec3.length(dx, dy, dz) * share / ship.loadout().rangePerFuel();
        ship.setFuel(fuel < LEAST_FUEL ? 0 : fuel);
    }

    private void chooseMove(Ship ship) {
        x = ship.get(Body.X);
        y = ship.get(Body.Y);
        z = ship.get(Body.Z);
        dx = ship.get(ActiveShip.THRUST.x());
        dy = ship.get(ActiveShip.THRUST.y());
        dz = ship.get(ActiveShip.THRUST.z());
        float throttle = Vec3.length(dx, dy, dz);
        float range = ship.fuel() * ship.loadout().rangePerFuel();
        float stride = ship.loadout().speed() / Body.TICKS_PER_SECOND;
        if (stride * throttle > range) {
            stride = range / throttle;
        }
        dx *= stride;
        dy *= stride;
        dz *= stride;
        // The ship slides along the arena's wall.
        float reach = Vec3.length(x + dx, y + dy, z + dz);
        if (reach > ships.arenaRadius() && throttle > 0) {
            float back = ships.arenaRadius() / reach;
            dx = (x + dx) * back - x;
            dy = (y + dy) * back - y;
            dz = (z + dz) * back - z;
        }
    }

    /** A move away from a body is never blocked by it, however near it is. */
    private void stopIfBlocked(long body) {
        float closing = (x - world.get(body, Body.X)) * dx
                + (y - world.get(body, Body.Y)) * dy
                + (z - world.get(body, Body.Z)) * dz;
        if (closing < 0 && timeTo(body, 1) != Sweep.MISS) {
            share = 0;
        }
    }

    private void stopAtStar(long star) {
        float time = timeTo(star, share);
        if (time != Sweep.MISS) {
            world.set(entity, ActiveShip.TOUCHED, star);
            share = Math.min(share, time);
        }
    }

    private float timeTo(long body, float shareOfMove) {
        return Sweep.impact(
                x - world.get(body, Body.X),
                y - world.get(body, Body.Y),
                z - world.get(body, Body.Z),
                dx * shareOfMove,
                dy * shareOfMove,
                dz * shareOfMove,
                world.get(body, Body.RADIUS) + world.get(entity, Body.RADIUS));
    }
}
