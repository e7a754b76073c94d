package darkstar.core.ballistics;

import darkstar.core.components.Hull;
import darkstar.core.components.Orbit;
import darkstar.core.components.PerTableSystem;
import darkstar.core.components.PlacedDevice;
import darkstar.core.components.Pulsing;
import darkstar.core.components.Solid;
import darkstar.danmaku.Body;
import darkstar.danmaku.math.Vec3;
import darkstar.ecs.Query;
import darkstar.ecs.Table;
import darkstar.ecs.World;
import java.util.function.Consumer;

/** Turns a rock back along its orbit when it drifts up to a planet or the like, so that it never passes through. */
final class RockReboundSystem extends PerTableSystem {
    private final World world;
    private final Query orbiting;
    private final Consumer<Table> reverse = this::reverse;

    // The solid in hand.
    private float solidX;
    private float solidY;
    private float solidZ;
    private float solidRadius;

    RockReboundSystem(World world) {
        super(world.query(Body.COMPONENT, Solid.COMPONENT)
                .without(Orbit.COMPONENT)
                .without(Hull.COMPONENT)
                .without(PlacedDevice.COMPONENT)
                .without(Pulsing.COMPONENT));
        this.world = world;
        orbiting = world.query(Body.COMPONENT, Orbit.COMPONENT);
    }

    @Override
    protected void update(Table solids) {
        for (int row = 0; row < solids.size(); row++) {
            solidX = solids.floats(Body.X)[row];
            solidY = solids.floats(Body.Y)[row];
            solidZ = solids.floats(Body.Z)[row];
            solidRadius = solids.floats(Body.RADIUS)[row];
            orbiting.forEachTable(reverse);
        }
    }

    private void reverse(Table rocks) {
        float[] x = rocks.floats(Body.X);
        float[] y = rocks.floats(Body.Y);
        float[] z = rocks.floats(Body.Z);
        float[] radius = rocks.floats(Body.RADIUS);
        for (int i = 0; i < rocks.size(); i++) {
            float dx = x[i] - solidX;
            float dy = y[i] - solidY;
            float dz = z[i] - solidZ;
            float reach = radius[i] + solidRadius;
            if (dx * dx + dy * dy + dz * dz < reach * reach) {
                long rock = rocks.entity(i);
                Vec3 axis = new Vec3(
                        rocks.floats(Orbit.AXIS.x())[i],
                        rocks.floats(Orbit.AXIS.y())[i],
                        rocks.floats(Orbit.AXIS.z())[i]);
                if (axis.cross(new Vec3(x[i], y[i], z[i])).dot(new Vec3(dx, dy, dz)) < 0) {
                    Orbit.AXIS.set(world, rock, axis.times(-1));
                }
            }
        }
    }
}
