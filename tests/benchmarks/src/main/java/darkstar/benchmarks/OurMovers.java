package darkstar.benchmarks;

import darkstar.ecs.Component;
import darkstar.ecs.FloatField;
import darkstar.ecs.Query;
import darkstar.ecs.Schedule;
import darkstar.ecs.Table;
import darkstar.ecs.World;
import java.util.stream.IntStream;

final class OurMovers extends Movers {
    private static final FloatField X = new FloatField("x");
    private static final FloatField Y = new FloatField("y");
    private static final FloatField Z = new FloatField("z");
    private static final FloatField VX = new FloatField("vx");
    private static final FloatField VY = new FloatField("vy");
    private static final FloatField VZ = new FloatField("vz");
    private static final Component POSITION = new Component("position", X, Y, Z);
    private static final Component VELOCITY = new Component("velocity", VX, VY, VZ);

    final World world = new World();
    private final Table table = world.table(POSITION, VELOCITY);
    private final Query moving = world.query(POSITION, VELOCITY);
    private final Schedule systems = new Schedule(world, () -> moving.forEachTable(OurMovers::move));
    private final long[] slots;

    OurMovers(int count) {
        super(count);
        slots = new long[count];
    }

    @Override
    void create(int slot, float x, float y, float z, float vx, float vy, float vz) {
        long entity = world.spawn(table);
        world.set(entity, X, x);
        world.set(entity, Y, y);
        world.set(entity, Z, z);
        world.set(entity, VX, vx);
        world.set(entity, VY, vy);
        world.set(entity, VZ, vz);
        slots[slot] = entity;
    }

    @Override
    void destroy(int slot) {
        world.destroy(slots[slot]);
    }

    /** In a system, as the game makes its changes. */
    @Override
    void asOneStep(Runnable changes) {
        new Schedule(world, changes).run();
    }

    @Override
    void move() {
        systems.run();
    }

    @Override
    long checksum() {
        return IntStream.range(0, table.size())
                .mapToLong(row -> Agreement.term(table.floats(X)[row], table.floats(Y)[row], table.floats(Z)[row]))
                .sum();
    }

    private static void move(Table table) {
        ArrayMovers.add(table.floats(VX), table.size(), table.floats(X));
        ArrayMovers.add(table.floats(VY), table.size(), table.floats(Y));
        ArrayMovers.add(table.floats(VZ), table.size(), table.floats(Z));
    }
}
