package darkstar.core.solo;

import darkstar.core.match.Event;
import darkstar.danmaku.Body;
import darkstar.danmaku.math.Spheres;
import darkstar.danmaku.math.Sweep;
import darkstar.danmaku.math.Vec3;
import darkstar.ecs.Component;
import darkstar.ecs.FloatField;
import darkstar.ecs.IntField;
import darkstar.ecs.Query;
import darkstar.ecs.Table;
import darkstar.ecs.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The pilot's bolts in flight. One that kills a drone flies on with whatever damage it has left. */
final class BoltSimulation {
    private static final IntField DAMAGE = new IntField("damage");
    private static final Component BOLT = new Component("bolt", DAMAGE);
    private static final float RADIUS = 0.6f;

    /** A seeker goes for what is this near its line of flight. */
    private static final float SEEK_RANGE = 15;

    /** The share of the way to its wanted course that a seeker turns in a tick. */
    private static final float STEERING = 0.13f;

    final Query all;

    private final Table table;
    private final StageActState state;
    private final DroneSimulation drones;
    private final BossSimulation bosses;
    private final World world;

    /** The rows of the bolts that hit something in this tick. */
    private final List<Integer> landing = new ArrayList<>();

    BoltSimulation(StageActState state, DroneSimulation drones, BossSimulation bosses) {
        this.state = state;
        this.drones = drones;
        this.bosses = bosses;
        world = state.entities.world;
        table = world.table(Body.COMPONENT, BOLT);
        all = world.query(Body.COMPONENT, BOLT);
    }

    void spawn(Vec3 muzzle, float vx, float vz, int damage) {
        long bolt = Body.spawn(world, table, state.nextSerial(), muzzle, RADIUS);
        Body.setVelocity(world, bolt, vx, 0, vz);
        world.set(bolt, DAMAGE, damage);
    }

    /** Turns every bolt towards the enemy that is nearest to the ship's sight, or else straight ahead. */
    void seek() {
        if (table.size() == 0) {
            return;
        }
        Vec3 ship = state.ship.position();
        ToDoubleFunction<Vec3> offSight = place -> Vec3.length(place.x() - ship.x(), place.y() - ship.y(), 0);
        Vec3 goal = Stream.of(
                        IntStream.range(0, drones.table.size())
                                .mapToObj(row -> Body.position(world, drones.table.entity(row))),
                        bosses.alive.stream().map(ActiveBoss::position),
                        Stream.of(state.eye()).filter(eye -> state.health() > 0))
                .flatMap(places -> places)
                .filter(place -> offSight.applyAsDouble(place) < SEEK_RANGE)
                .min(Comparator.comparingDouble(offSight)
                        .thenComparingDouble(Vec3::x)
                        .thenComparingDouble(Vec3::y))
                .orElse(new Vec3(ship.x(), ship.y(), 0));
        for (int row = 0; row < table.size(); row++) {
            float ticksLeft = Math.max(4, (goal.z() - at(Body.Z, row)) / at(Body.VZ, row));
            table.floats(Body.VX)[row] += ((goal.x() - at(Body.X, row)) / ticksLeft - at(Body.VX, row)) * STEERING;
            table.floats(Body.VY)[row] += ((goal.y() - at(Body.Y, row)) / ticksLeft - at(Body.VY, row)) * STEERING;
        }
    }

    void fly() {
        landing.clear();
        for (int row = 0; row < table.size(); row++) {
            if (to(drones.targets, row) != Sweep.MISS
                    || to(bosses.targets, row) != Sweep.MISS
                    || toStar(row) != Sweep.MISS) {
                landing.add(row);
            } else if (at(Body.Z, row) < 0) {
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
        int damage = table.ints(DAMAGE)[row];
        float toDrone = to(drones.targets, row);
        int taken = toDrone == Sweep.MISS ? 0 : drones.strike(drones.targets.hitId(), damage);
        if (taken > 0) {
            state.entities.events.accept(new Event.BoltStruck(placeAfter(row, toDrone), true));
            damage -= taken;
        }
        float toBoss = to(bosses.targets, row);
        float toStar = toStar(row);
        if (damage > 0 && toBoss != Sweep.MISS) {
            boolean harmed = bosses.strike(bosses.targets.hitId(), damage);
            state.entities.events.accept(new Event.BoltStruck(placeAfter(row, toBoss), harmed));
            damage = 0;
        } else if (damage > 0 && toStar != Sweep.MISS) {
            state.strikeStar(placeAfter(row, toStar), damage);
            damage = 0;
        }
        table.ints(DAMAGE)[row] = damage;
        if (damage == 0) {
            world.destroy(table.entity(row));
        }
    }

    private Vec3 placeAfter(int row, float share) {
        long bolt = table.entity(row);
        return Body.position(world, bolt).plus(Body.velocity(world, bolt), share);
    }

    /** The share of this tick's move after which a bolt reaches one of the targets, or {@link Sweep#MISS}. */
    private float to(Spheres targets, int row) {
        return targets.firstHit(
                at(Body.X, row),
                at(Body.Y, row),
                at(Body.Z, row),
                at(Body.VX, row),
                at(Body.VY, row),
                at(Body.VZ, row),
                RADIUS);
    }

    private float toStar(int row) {
        return Sweep.impact(
                at(Body.X, row),
                at(Body.Y, row),
                at(Body.Z, row),
                at(Body.VX, row),
                at(Body.VY, row),
                at(Body.VZ, row),
                state.entities.star.radius());
    }

    private float at(FloatField axis, int row) {
        return table.floats(axis)[row];
    }
}
