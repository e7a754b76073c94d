package darkstar.core.solo;

import darkstar.core.content.ShipGun;
import darkstar.core.match.BodyVisitor;
import darkstar.core.match.Match;
import darkstar.core.stage.Pickup;
import darkstar.core.stage.Stage;
import darkstar.core.stage.StageInstruction;
import darkstar.core.state.StageProgress;
import darkstar.core.turn.WorldFieldView;
import darkstar.danmaku.Body;
import darkstar.danmaku.math.Vec3;
import darkstar.ecs.World;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** What a solo stage adds to the field, as of the current tick. Nothing here changes the match. */
public final class StageView extends WorldFieldView {
    public static final float EYE_RADIUS = StageActState.EYE_RADIUS;

    /** {@code move} is the drone's move in the last tick, and {@code health} the share that it has left. */
    public record Drone(int serial, Vec3 position, Vec3 move, float radius, float health) {}

    /**
     * A boss as it now is.
     *
     * @param phase the index of the phase that it is in
     * @param health the share of that phase's health that is left
     * @param shielded whether it cannot be hurt, as it enters or changes phase
     */
    public record Boss(
            int number,
            StageInstruction.Boss plan,
            Vec3 position,
            Vec3 move,
            int phase,
            float health,
            boolean shielded,
            int ticksSinceStruck) {}

    public record Dropped(Pickup kind, Vec3 position, Vec3 move) {}

    /** A counter on the HUD. A {@code goal} of 0 means that it has none. */
    public record Count(String label, int value, int goal) {}

    private final StageActState state;
    private final StageAnnouncements announcements;
    private final BossSimulation bosses;
    private final BoltGun gun;
    private final DroneSimulation drones;
    private final BoltSimulation bolts;
    private final PickupSimulation pickups;
    private final World world;

    StageView(
            StageActState state,
            StageAnnouncements announcements,
            DroneSimulation drones,
            BossSimulation bosses,
            BoltGun gun,
            BoltSimulation bolts,
            PickupSimulation pickups) {
        super(state.entities);
        this.state = state;
        this.announcements = announcements;
        this.bosses = bosses;
        this.gun = gun;
        this.drones = drones;
        this.bolts = bolts;
        this.pickups = pickups;
        world = state.entities.world;
    }

    /** The view of a match that is known to be a solo stage. It is valid until the turn ends. */
    public static StageView of(Match match) {
        return (StageView) match.field();
    }

    @Override
    public boolean isInBounds(Vec3 place) {
        return StageLane.contains(place);
    }

    @Override
    public Optional<Vec3> fireAxis() {
        return Optional.of(StageLane.AHEAD);
    }

    public Stage stage() {
        return state.stage;
    }

    public Stage.Act act() {
        return state.act;
    }

    public StageProgress run() {
        return state.run(0);
    }

    /** The health that the star has left in this phase. */
    public int health() {
        return state.health();
    }

    /** The star's weak spot, which is open in a phase. */
    public Optional<Vec3> eye() {
        return state.health() > 0 ? Optional.of(state.eye()) : Optional.empty();
    }

    public boolean isTriggerHeld() {
        return gun.triggerHeld;
    }

    public ShipGun gun() {
        return gun.kind;
    }

    public int ticksSinceEyeStruck() {
        return state.ticksSinceEyeStruck();
    }

    /** The furthest part that this act has reached. */
    public Stage.Part part() {
        return bosses.furthest();
    }

    public List<Boss> bosses() {
        return bosses.alive.stream()
                .map(boss -> new Boss(
                        boss.number,
                        boss.plan,
                        boss.position(),
                        Body.velocity(world, boss.entity),
                        boss.get(ActiveBoss.PHASE),
                        boss.healthShare(),
                        boss.get(ActiveBoss.SHIELD) > 0,
                        boss.get(ActiveBoss.SINCE_STRUCK)))
                .toList();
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
                            (float) world.get(drone, DroneSimulation.HEALTH)
                                    / drones.plan(row).health());
                })
                .toList();
    }

    public List<Dropped> pickups() {
        return IntStream.range(0, pickups.table.size())
                .mapToObj(pickups.table::entity)
                .map(pickup -> new Dropped(
                        PickupSimulation.KINDS.get(world.get(pickup, PickupSimulation.KIND)),
                        Body.position(world, pickup),
                        Body.velocity(world, pickup)))
                .toList();
    }

    public void forEachBolt(BodyVisitor visitor) {
        visit(bolts.all, visitor);
    }

    public Optional<StageInstruction.Say> speech() {
        return announcements.speech();
    }

    public Optional<String> banner() {
        return announcements.banner();
    }

    public Optional<Count> count() {
        return announcements.count();
    }

    /** The track that the script has chosen in place of the star's music. */
    public Optional<String> music() {
        return announcements.music();
    }
}
