package darkstar.core.ballistics;

import darkstar.core.components.Attractor;
import darkstar.core.components.EntitySystem;
import darkstar.core.components.Falling;
import darkstar.core.components.Solid;
import darkstar.danmaku.Body;
import darkstar.ecs.Query;
import darkstar.ecs.Table;
import darkstar.ecs.World;
import java.util.function.Consumer;

/** Every attractor pulls on everything that is falling. */
final class GravitySystem extends EntitySystem {
    private final Query attractors;
    private final PackedAttractors packed = new PackedAttractors();
    private final Consumer<Table> pack = this::pack;
    private final Arc arc = new Arc();
    private boolean isPacked;

    GravitySystem(World world) {
        super(world, world.query(Body.COMPONENT, Falling.COMPONENT));
        attractors = world.query(Body.COMPONENT, Attractor.COMPONENT);
    }

    @Override
    public void run() {
        isPacked = false;
        super.run();
    }

    @Override
    protected void update(long body) {
        if (!isPacked) {
            isPacked = true;
            packed.clear();
            attractors.forEachTable(pack);
        }
        int age = world.get(body, Falling.AGE);
        arc.load(world, body);
        arc.pull(packed, age);
        arc.store(world, body);
    }

    private void pack(Table table) {
        for (int row = 0; row < table.size(); row++) {
            packed.add(
                    table.floats(Body.X)[row],
                    table.floats(Body.Y)[row],
                    table.floats(Body.Z)[row],
                    table.floats(Attractor.STRENGTH)[row],
                    table.has(Solid.COMPONENT) ? table.floats(Body.RADIUS)[row] : Float.NEGATIVE_INFINITY);
        }
    }
}
