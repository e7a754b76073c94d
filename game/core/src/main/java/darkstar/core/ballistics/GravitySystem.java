package darkstar.core.ballistics;

import darkstar.core.components.Falling;
import darkstar.core.components.PerEntitySystem;
import darkstar.core.components.Weightless;
import darkstar.danmaku.Body;
import darkstar.ecs.World;

/** Every attractor, drag and wind acts on everything that is falling. */
final class GravitySystem extends PerEntitySystem {
    private final Arc arc;

    GravitySystem(World world, PackedFixedBodies bodies) {
        super(world, world.query(Body.COMPONENT, Falling.COMPONENT).without(Weightless.COMPONENT));
        arc = new Arc(bodies);
    }

    @Override
    protected void update(long body) {
        arc.load(world, body);
        arc.pull(world.get(body, Falling.AGE));
        arc.store(world, body);
    }
}
