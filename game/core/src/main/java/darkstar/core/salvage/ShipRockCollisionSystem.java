package darkstar.core.salvage;

import darkstar.core.ballistics.ObstacleSphereGatherer;
import darkstar.core.components.PerEntitySystem;
import darkstar.core.match.Event;
import darkstar.core.rules.Rules;
import darkstar.core.ship.Ship;
import darkstar.core.ship.ShipEntities;
import darkstar.danmaku.Body;
import darkstar.danmaku.math.Sweep;
import darkstar.danmaku.math.Vec3;
import darkstar.ecs.Query;
import darkstar.ecs.World;

/**
 * Shatters the first rock that each ship touches, and hurts the ship if it did the ramming. A second rock touched in the
 * same tick shatters in the next tick, and does no harm.
 */
public final class ShipRockCollisionSystem extends PerEntitySystem {
    private final ShipEntities ships;
    private final RockEntities rocks;
    private final ObstacleSphereGatherer targets;
    private final int ramDamage;

    /** {@code colliding} says which of the ships this system is for. */
    public ShipRockCollisionSystem(
            World world, Query colliding, ShipEntities ships, RockEntities rocks, Rules.Rocks rules) {
        super(world, colliding);
        this.ships = ships;
        this.rocks = rocks;
        targets = new ObstacleSphereGatherer(world, RockEntities.query(world));
        ramDamage = rules.ramDamage();
    }

    @Override
    protected void update(long entity) {
        Ship ship = ships.of(entity);
        targets.run();
        float time = targets.spheres()
                .firstHit(
                        ship.get(Body.X),
                        ship.get(Body.Y),
                        ship.get(Body.Z),
                        ship.get(Body.VX),
                        ship.get(Body.VY),
                        ship.get(Body.VZ),
                        ship.get(Body.RADIUS));
        if (time == Sweep.MISS) {
            return;
        }
        long rock = targets.lastHit();
        Vec3 towards = Body.position(world, rock).minus(ship.position()).unitOr(Vec3.UP);
        float shipClosing = Body.velocity(world, entity).dot(towards);
        float rockClosing = -Body.velocity(world, rock).dot(towards);
        if (time > 0 && shipClosing > Math.max(0, rockClosing)) {
            ship.takeDamage(ramDamage, Event.Harm.ROCK, ship.position().plus(towards, ship.get(Body.RADIUS)));
        }
        rocks.shatter(rock, 1);
    }
}
