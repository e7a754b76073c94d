package darkstar.core.solo;

import darkstar.core.match.Event;
import darkstar.core.stage.Pickup;
import darkstar.core.stage.Stage;
import darkstar.core.stage.StageInstruction;
import darkstar.danmaku.Body;
import darkstar.danmaku.math.Spheres;
import darkstar.danmaku.math.Trig;
import darkstar.danmaku.math.Vec3;
import darkstar.ecs.Component;
import darkstar.ecs.IntField;
import darkstar.ecs.Table;
import darkstar.ecs.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** The star's drones. Each follows the instruction that launched it, and its position depends only on its age. */
final class DroneSimulation {
    static final IntField HEALTH = new IntField("health");

    private static final IntField AGE = new IntField("age");
    private static final Component DRONE = new Component("drone", HEALTH, AGE);

    private static final float RADIUS = 3.2f;

    /** Ticks that a drone takes to fly in from {@code ENTRY_DISTANCE} to the side, and to fly out again. */
    private static final int ENTRY_TICKS = 80;

    private static final float ENTRY_DISTANCE = 70;
    private static final float SWAY_DEGREES_A_TICK = 1.1f;

    final Table table;

    /** The drones as they move in this tick, by serial number. */
    final Spheres targets = new Spheres();

    private final StageActState state;
    private final PickupSimulation pickups;
    private final World world;
    /** The rows of the drones that fire in this tick. */
    private final List<Integer> due = new ArrayList<>();

    /** The instruction of each drone launched so far, by serial number. */
    private final List<StageInstruction.Drone> plans = new ArrayList<>();

    private int flying;

    DroneSimulation(StageActState state, PickupSimulation pickups) {
        this.state = state;
        this.pickups = pickups;
        world = state.entities.world;
        table = world.table(Body.COMPONENT, DRONE);
    }

    /** Drones launched in this tick count, though their rows are not there yet. */
    boolean areGone() {
        return flying == 0;
    }

    void launch(StageInstruction.Drone plan) {
        // Only a loop can ask for more.
        if (flying == Stage.MOST_CUES) {
            return;
        }
        flying++;
        long drone = Body.spawn(world, table, plans.size(), new Vec3(x(plan, 0), y(plan, 0), StageLane.DRONES), RADIUS);
        world.set(drone, HEALTH, plan.health());
        plans.add(plan);
    }

    void flyAndFire() {
        targets.clear();
        due.clear();
        float[] x = table.floats(Body.X);
        float[] y = table.floats(Body.Y);
        float[] vx = table.floats(Body.VX);
        float[] vy = table.floats(Body.VY);
        int[] serials = table.ints(Body.SERIAL);
        int[] ages = table.ints(AGE);
        for (int row = 0; row < table.size(); row++) {
            StageInstruction.Drone plan = plan(row);
            int age = ++ages[row];
            vx[row] = x(plan, age) - x[row];
            vy[row] = y(plan, age) - y[row];
            int posted = age - ENTRY_TICKS;
            if (posted >= plan.stays() + ENTRY_TICKS) {
                remove(row);
                continue;
            }
            targets.add(serials[row], x[row], y[row], StageLane.DRONES, vx[row], vy[row], 0, RADIUS);
            if (plan.volley() >= 0 && posted >= 0 && posted < plan.stays() && posted % plan.every() == 0) {
                due.add(row);
            }
        }
        if (!due.isEmpty()) {
            // Each volley draws a seed, so drones fire in the order of their launch and not of their rows.
            due.sort(Comparator.comparingInt(row -> serials[row]));
            due.forEach(row -> state.fire(plan(row).volley(), new Vec3(x[row], y[row], StageLane.DRONES + RADIUS)));
        }
        Body.advance(table);
    }

    /** Returns how much of a blow the drone took, which is none if it was already gone. */
    int strike(int serial, int blow) {
        for (int row = 0; row < table.size(); row++) {
            if (table.ints(Body.SERIAL)[row] == serial) {
                return hurt(row, blow);
            }
        }
        return 0;
    }

    /** The drones go in the order of their launch, since their drops take serial numbers. */
    void strikeAll(int blow) {
        IntStream.range(0, table.size())
                .boxed()
                .sorted(Comparator.comparingInt(row -> table.ints(Body.SERIAL)[row]))
                .forEach(row -> hurt(row, blow));
    }

    StageInstruction.Drone plan(int row) {
        return plans.get(table.ints(Body.SERIAL)[row]);
    }

    private int hurt(int row, int blow) {
        int[] health = table.ints(HEALTH);
        int taken = Math.min(health[row], blow);
        health[row] -= taken;
        if (taken > 0 && health[row] == 0) {
            shootDown(row);
        }
        return taken;
    }

    private void shootDown(int row) {
        Vec3 place = Body.position(world, table.entity(row));
        Pickup drops = plan(row).drops();
        if (drops != null) {
            pickups.drop(drops, place);
        }
        state.drones++;
        state.score(StageScoring.DRONE);
        state.entities.events.accept(new Event.DroneDown(place, StageScoring.DRONE));
        remove(row);
    }

    private void remove(int row) {
        flying--;
        world.destroy(table.entity(row));
    }

    private static float x(StageInstruction.Drone plan, int age) {
        return plan.x()
                + plan.sway() * Trig.sin(SWAY_DEGREES_A_TICK * age)
                + Math.copySign(ENTRY_DISTANCE, plan.x()) * away(plan, age);
    }

    private static float y(StageInstruction.Drone plan, int age) {
        return plan.y() + 0.4f * ENTRY_DISTANCE * away(plan, age);
    }

    /** How far a drone is from its post, easing from 1 as it enters to 0. */
    private static float away(StageInstruction.Drone plan, int age) {
        float share = Math.max(0, Math.max(ENTRY_TICKS - age, age - ENTRY_TICKS - plan.stays())) / (float) ENTRY_TICKS;
        return share * share * share;
    }
}
