package darkstar.core.match;

import darkstar.core.stage.Pickup;
import darkstar.core.stage.Stage;
import darkstar.core.stage.StageInstruction;
import darkstar.core.state.StageProgress;
import darkstar.danmaku.Body;
import darkstar.danmaku.math.Vec3;
import darkstar.ecs.World;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** What a solo stage adds to the field, as of the current tick. Nothing here changes the match. */
public final class StageView {
    public static final float EYE_RADIUS = Assault.EYE_RADIUS;

    /** {@code move} is its last tick's, and {@code health} a share. */
    public record Drone(int serial, Vec3 position, Vec3 move, float radius, float health) {}

    public record Dropped(Pickup kind, Vec3 position, Vec3 move) {}

    /** A {@code goal} of 0 is none. */
    public record Count(String label, int value, int goal) {}

    private final Assault assault;
    private final Prompter prompter;
    private final Drones drones;
    private final Bolts bolts;
    private final Pickups pickups;
    private final World world;

    StageView(Assault assault, Prompter prompter, Drones drones, Bolts bolts, Pickups pickups) {
        this.assault = assault;
        this.prompter = prompter;
        this.drones = drones;
        this.bolts = bolts;
        this.pickups = pickups;
        world = assault.arena.world;
    }

    public Stage stage() {
        return assault.stage;
    }

    public Stage.Act act() {
        return assault.act;
    }

    public StageProgress run() {
        return assault.run(0);
    }

    /** What is left of this phase's. */
    public int health() {
        return assault.health();
    }

    /** The star's weak spot, which is open in a phase. */
    public Optional<Vec3> eye() {
        return assault.health() > 0 ? Optional.of(assault.eye()) : Optional.empty();
    }

    public boolean isTriggerHeld() {
        return bolts.triggerHeld;
    }

    public List<Drone> drones() {
        return IntStream.range(0, drones.table.size())
                .mapToObj(row -> {
                    long drone = drones.table.entity(row);
                    return new Drone(
                            world.get(drone, Body.SERIAL),
                            Body.position(world, drone),
                            Body.velocity(world, drone),
                            world.get(drone, Body.RADIUS),
                            (float) world.get(drone, Drones.HEALTH)
                                    / drones.plan(row).health());
                })
                .toList();
    }

    public List<Dropped> pickups() {
        return IntStream.range(0, pickups.table.size())
                .mapToObj(pickups.table::entity)
                .map(pickup -> new Dropped(
                        Pickups.KINDS.get(world.get(pickup, Pickups.KIND)),
                        Body.position(world, pickup),
                        Body.velocity(world, pickup)))
                .toList();
    }

    public void forEachBolt(BodyVisitor visitor) {
        FieldView.visit(bolts.table, visitor);
    }

    public Optional<StageInstruction.Say> speech() {
        return prompter.speech();
    }

    public Optional<String> banner() {
        return prompter.banner();
    }

    public Optional<Count> count() {
        return prompter.count();
    }
}
