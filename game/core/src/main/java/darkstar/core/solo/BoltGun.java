package darkstar.core.solo;

import darkstar.core.match.Event;
import darkstar.danmaku.Body;
import darkstar.danmaku.math.Sweep;
import darkstar.danmaku.math.Vec3;
import darkstar.ecs.Component;
import darkstar.ecs.FloatField;
import darkstar.ecs.Query;
import darkstar.ecs.Table;
import darkstar.ecs.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The ship's gun in a solo stage. It fires straight ahead for as long as its trigger is held. */
final class BoltGun {
    private static final Component BOLT = new Component("bolt");
    private static final int TICKS_BETWEEN_SHOTS = 8;

    /** A bolt's speed, in units a tick. */
    private static final float SPEED = 2.2f;

    private static final float RADIUS = 0.6f;
    private static final float SPACING = 1.3f;

    final Query all;
    boolean triggerHeld;

    private final Table table;
    private final StageActState state;
    private final DroneSimulation drones;
    private final World world;
    /** The rows of the bolts that hit something in this tick. */
    private final List<Integer> landing = new ArrayList<>();

    private int reloading;

    BoltGun(StageActState state, DroneSimulation drones) {
        this.state = state;
        this.drones = drones;
        world = state.entities.world;
        table = world.table(Body.COMPONENT, BOLT);
        all = world.query(Body.COMPONENT, BOLT);
    }

    void fire() {
        if (--reloading > 0 || !triggerHeld) {
            return;
        }
        reloading = TICKS_BETWEEN_SHOTS;
        int count = 2 + state.power;
        for (int i = 0; i < count; i++) {
            Vec3 muzzle = state.ship.position().plus(new Vec3(SPACING * (i - (count - 1) / 2f), 0, -2));
            Body.setVelocity(world, Body.spawn(world, table, state.nextSerial(), muzzle, RADIUS), 0, 0, -SPEED);
        }
        state.entities.events.accept(new Event.BoltsFired(state.ship.position()));
    }

    void fly() {

        landing.clear();
        for (int row = 0; row < table.size(); row++) {
            if (toDrone(row) != Sweep.MISS || toStar(row) != Sweep.MISS) {
                landing.add(row);
            } else if (table.floats(Body.Z)[row] < 0) {
                world.destroy(table.entity(row));
            }
        }
        if (!landing.isEmpty()) {
            // If two bolts reach a drone's last point of health, the older takes it and the other flies on.
            landing.sort(Comparator.comparingInt(row -> table.ints(Body.SERIAL)[row]));
            landing.forEach(this::land);
        }
        Body.advance(table);
    }

    private void land(int row) {
        long bolt = table.entity(row);
        Vec3 from = Body.position(world, bolt);
        float toDrone = toDrone(row);
        float toStar = toStar(row);
        if (toDrone != Sweep.MISS && drones.strike(drones.targets.hitId())) {
            state.entities.events.accept(new Event.BoltStruck(from.plus(StageLane.AHEAD, SPEED * toDrone), true));
            world.destroy(bolt);
        } else if (toStar != Sweep.MISS) {
            state.strikeStar(from.plus(StageLane.AHEAD, SPEED * toStar));
            world.destroy(bolt);
        }
    }

    /** The share of this tick's move after which a bolt reaches a drone, or {@link Sweep#MISS}. */
    private float toDrone(int row) {
        return drones.targets.firstHit(at(Body.X, row), at(Body.Y, row), at(Body.Z, row), 0, 0, -SPEED, RADIUS);
    }

    private float toStar(int row) {
        return Sweep.impact(
                at(Body.X, row), at(Body.Y, row), at(Body.Z, row), 0, 0, -SPEED, state.entities.star.radius());
    }

    private float at(FloatField axis, int row) {
        return table.floats(axis)[row];
    }
}
