package darkstar.core.solo;

import darkstar.core.components.ActiveShip;
import darkstar.core.components.PerEntitySystem;
import darkstar.core.components.PilotState;
import darkstar.core.ship.Ship;
import darkstar.core.ship.ShipEntities;
import darkstar.danmaku.Body;
import darkstar.ecs.World;

/** Turns a controlled ship's thrust into a move within the lane's upright window. It burns no fuel. */
final class ShipLaneMovementSystem extends PerEntitySystem {
    private final ShipEntities ships;

    ShipLaneMovementSystem(World world, ShipEntities ships) {
        super(world, world.query(Body.COMPONENT, ActiveShip.COMPONENT, PilotState.COMPONENT));
        this.ships = ships;
    }

    @Override
    protected void update(long entity) {
        Ship ship = ships.of(entity);
        float stride = ship.loadout().speed() / Body.TICKS_PER_SECOND;
        Body.setVelocity(
                world,
                entity,
                move(ship.get(Body.X), ship.get(ActiveShip.THRUST.x()) * stride, StageLane.HALF_WIDTH),
                move(ship.get(Body.Y), ship.get(ActiveShip.THRUST.y()) * stride, StageLane.HALF_HEIGHT),
                0);
    }

    private static float move(float from, float wanted, float limit) {
        return Math.max(-limit, Math.min(limit, from + wanted)) - from;
    }
}
