package darkstar.core.solo;

import darkstar.core.components.Hull;
import darkstar.core.match.Event;
import darkstar.core.ship.Ship;
import darkstar.core.stage.Pickup;
import darkstar.core.stage.Stage;
import darkstar.core.state.StageProgress;
import darkstar.danmaku.Body;
import darkstar.danmaku.math.Vec3;
import darkstar.ecs.Component;
import darkstar.ecs.IntField;
import darkstar.ecs.Table;
import darkstar.ecs.World;
import java.util.List;

/** The pick-ups. Each drifts towards the ship's window, and is drawn to the ship if it passes near. */
final class PickupSimulation {
    static final List<Pickup> KINDS = List.of(Pickup.values());
    static final IntField KIND = new IntField("kind");

    private static final Component PICKUP = new Component("pickup", KIND);

    /** A pick-up's drift speed, in units a tick. */
    private static final float DRIFT = 0.22f;

    private static final float PULL = 0.7f;
    private static final float PULL_RANGE = 13;
    private static final float REACH = 2.5f;

    final Table table;

    private final StageActState state;
    private final World world;

    PickupSimulation(StageActState state) {
        this.state = state;
        world = state.entities.world;
        table = world.table(Body.COMPONENT, PICKUP);
    }

    void drop(Pickup kind, Vec3 place) {
        // Only a loop can ask for more.
        if (table.size() < Stage.MOST_CUES) {
            world.set(Body.spawn(world, table, state.nextSerial(), place, 1.4f), KIND, KINDS.indexOf(kind));
        }
    }

    void drift() {
        Ship ship = state.ship;
        float[] x = table.floats(Body.X);
        float[] y = table.floats(Body.Y);
        float[] z = table.floats(Body.Z);
        for (int row = 0; row < table.size(); row++) {
            long pickup = table.entity(row);
            float dx = ship.get(Body.X) - x[row];
            float dy = ship.get(Body.Y) - y[row];
            float dz = ship.get(Body.Z) - z[row];
            float distance = Vec3.length(dx, dy, dz);
            if (distance < REACH) {
                collect(KINDS.get(table.ints(KIND)[row]));
                world.destroy(pickup);
            } else if (distance < PULL_RANGE) {
                Body.setVelocity(world, pickup, dx * PULL / distance, dy * PULL / distance, dz * PULL / distance);
            } else if (dz < -PULL_RANGE) {
                world.destroy(pickup);
            } else {
                Body.setVelocity(world, pickup, 0, 0, DRIFT);
            }
        }
        Body.advance(table);
    }

    private void collect(Pickup kind) {
        if (kind == Pickup.POWER) {
            state.power = Math.min(StageProgress.MOST_POWER, state.power + 1);
        } else if (kind == Pickup.LIFE && state.ship.hull() < Stage.MOST_LIVES) {
            state.ship.add(Hull.POINTS, 1);
        } else if (kind == Pickup.BOMB) {
            state.bombs = Math.min(Stage.MOST_BOMBS, state.bombs + 1);
        }
        state.pickups++;
        state.score(StageScoring.PICKUP);
        state.entities.events.accept(new Event.PickedUp(kind, StageScoring.PICKUP));
    }
}
