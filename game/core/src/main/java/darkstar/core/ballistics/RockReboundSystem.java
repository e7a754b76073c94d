package darkstar.core.ballistics;

import static java.util.Objects.requireNonNull;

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
import org.jspecify.annotations.Nullable;

/** Turns a rock back along its orbit when it drifts up to a planet or the like, so that it never passes through. */
final class RockReboundSystem extends PerTableSystem {
    private final World world;
    private final Query solids;
    private final Consumer<Table> reverseAtSolids = this::reverseAtSolids;

    /** The table of rocks in hand. */
    private @Nullable Table rocks;

    private float[] gaps = new float[0];

    RockReboundSystem(World world) {
        super(world.query(Body.COMPONENT, Orbit.COMPONENT));
        this.world = world;
        solids = world.query(Body.COMPONENT, Solid.COMPONENT)
                .without(Orbit.COMPONENT)
                .without(Hull.COMPONENT)
                .without(PlacedDevice.COMPONENT)
                .without(Pulsing.COMPONENT);
    }

    @Override
    protected void update(Table orbiting) {
        rocks = orbiting;
        solids.forEachTable(reverseAtSolids);
    }

    private void reverseAtSolids(Table fixed) {
        Table orbiting = requireNonNull(rocks);
        float[] x = orbiting.floats(Body.X);
        float[] y = orbiting.floats(Body.Y);
        float[] z = orbiting.floats(Body.Z);
        float[] radius = orbiting.floats(Body.RADIUS);
        float[] solidX = fixed.floats(Body.X);
        float[] solidY = fixed.floats(Body.Y);
        float[] solidZ = fixed.floats(Body.Z);
        float[] solidRadius = fixed.floats(Body.RADIUS);
        int count = orbiting.size();
        if (gaps.length < count) {
            gaps = new float[x.length];
        }
        for (int solid = 0; solid < fixed.size(); solid++) {
            measureGaps(x, y, z, radius, count, solidX[solid], solidY[solid], solidZ[solid], solidRadius[solid], gaps);
            for (int i = nextTouching(0, count); i < count; i = nextTouching(i + 1, count)) {
                reverseIfClosing(orbiting.entity(i), new Vec3(solidX[solid], solidY[solid], solidZ[solid]));
            }
        }
    }

    /** A gap is below 0 for a rock that overlaps the solid. The loop has no branch, so the JIT vectorises it. */
    private static void measureGaps(
            float[] x,
            float[] y,
            float[] z,
            float[] radius,
            int count,
            float atX,
            float atY,
            float atZ,
            float size,
            float[] gaps) {
        for (int i = 0; i < count; i++) {
            float dx = x[i] - atX;
            float dy = y[i] - atY;
            float dz = z[i] - atZ;
            float reach = radius[i] + size;
            gaps[i] = dx * dx + dy * dy + dz * dz - reach * reach;
        }
    }

    private int nextTouching(int from, int to) {
        for (int i = from; i < to; i++) {
            if (gaps[i] < 0) {
                return i;
            }
        }
        return to;
    }

    private void reverseIfClosing(long rock, Vec3 solid) {
        Vec3 axis = Orbit.AXIS.get(world, rock);
        Vec3 place = Body.position(world, rock);
        if (axis.cross(place).dot(place.minus(solid)) < 0) {
            Orbit.AXIS.set(world, rock, axis.times(-1));
        }
    }
}
