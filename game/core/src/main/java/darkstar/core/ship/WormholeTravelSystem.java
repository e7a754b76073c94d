package darkstar.core.ship;

import darkstar.core.components.PerEntitySystem;
import darkstar.core.components.Portal;
import darkstar.danmaku.Body;
import darkstar.danmaku.math.Vec3;
import darkstar.ecs.World;

/** Takes a ship that flies into a wormhole out of the far side of its other mouth, if there is room for it there. */
public final class WormholeTravelSystem extends PerEntitySystem {
    private final ShipEntities ships;

    public WormholeTravelSystem(World world, ShipEntities ships) {
        super(world, world.query(Body.COMPONENT, Portal.COMPONENT));
        this.ships = ships;
    }

    @Override
    protected void update(long mouth) {
        Ship ship = ships.active();
        float x = ship.get(Body.X) - world.get(mouth, Body.X);
        float y = ship.get(Body.Y) - world.get(mouth, Body.Y);
        float z = ship.get(Body.Z) - world.get(mouth, Body.Z);
        float closing = -(x * ship.get(Body.VX) + y * ship.get(Body.VY) + z * ship.get(Body.VZ));
        if (closing > 0 && Vec3.length(x, y, z) < world.get(mouth, Body.RADIUS)) {
            Vec3 heading = Body.velocity(world, ship.entity).unitOr(Vec3.UP);
            Vec3 offset = new Vec3(x, y, z);
            Vec3 place = Body.position(world, world.get(mouth, Portal.EXIT))
                    .plus(offset)
                    .plus(heading, -2 * offset.dot(heading));
            if (ships.hasRoomFor(ship, place)) {
                ship.jumpTo(place);
            }
        }
    }
}
