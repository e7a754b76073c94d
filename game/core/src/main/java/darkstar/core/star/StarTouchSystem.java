package darkstar.core.star;

import darkstar.core.components.ActiveShip;
import darkstar.core.components.PerEntitySystem;
import darkstar.core.components.PilotState;
import darkstar.core.match.Event;
import darkstar.core.rules.Rules;
import darkstar.core.ship.Ship;
import darkstar.core.ship.ShipEntities;
import darkstar.danmaku.Body;
import darkstar.danmaku.math.Trig;
import darkstar.danmaku.math.Vec3;
import darkstar.ecs.World;

/** Hurts a ship that has flown into the star, and throws it clear. */
public final class StarTouchSystem extends PerEntitySystem {
    private final Rules rules;
    private final ShipEntities ships;

    public StarTouchSystem(World world, Rules rules, ShipEntities ships) {
        super(world, world.query(Body.COMPONENT, ActiveShip.COMPONENT, PilotState.COMPONENT));
        this.rules = rules;
        this.ships = ships;
    }

    @Override
    protected void update(long entity) {
        long star = world.get(entity, ActiveShip.TOUCHED);
        if (!world.isAlive(star)) {
            return;
        }
        Ship ship = ships.of(entity);
        float starRadius = world.get(star, Body.RADIUS);
        Vec3 outwards = ship.position().unitOr(Vec3.UP);
        ship.takeDamage(rules.star().touchDamage(), Event.Harm.STAR, outwards.times(starRadius));
        float clear = PulseResolver.nearestOrbit(rules, starRadius) * 0.9999f;
        // The ship is thrown straight out, unless the rival is there. The rival cannot block every angle.
        for (int degrees = 0; degrees <= 180; degrees += 15) {
            Vec3 place = outwards.times(Trig.cos(degrees) * clear).plus(outwards.right(), Trig.sin(degrees) * clear);
            if (ships.hasRoomFor(ship, place)) {
                ship.throwTo(place);
                return;
            }
        }
    }
}
