package darkstar.core.ballistics;

import darkstar.core.components.PerEntitySystem;
import darkstar.core.components.TrickMeasures;
import darkstar.danmaku.Body;
import darkstar.danmaku.math.Vec3;
import darkstar.ecs.World;

/** Measures how far each shell has gone round the star, and whether it has skimmed anything. */
final class TrickMeasureSystem extends PerEntitySystem {
    /** The widest gap to a surface that is a skim, in units. */
    private static final float SKIM_GAP = 7;

    private static final float DEGREES_A_RADIAN = 57.29578f;

    private final PackedFixedBodies bodies;

    TrickMeasureSystem(World world, PackedFixedBodies bodies) {
        super(world, world.query(Body.COMPONENT, TrickMeasures.COMPONENT));
        this.bodies = bodies;
    }

    @Override
    protected void update(long shell) {
        float x = world.get(shell, Body.X);
        float y = world.get(shell, Body.Y);
        float z = world.get(shell, Body.Z);
        float vx = world.get(shell, Body.VX);
        float vy = world.get(shell, Body.VY);
        float vz = world.get(shell, Body.VZ);
        float radians =
                Vec3.length(y * vz - z * vy, z * vx - x * vz, x * vy - y * vx) / Math.max(1, x * x + y * y + z * z);
        world.set(shell, TrickMeasures.SWEPT, world.get(shell, TrickMeasures.SWEPT) + DEGREES_A_RADIAN * radians);
        for (int i = 0; i < bodies.size; i++) {
            PackedFixedBodies.Entry body = bodies.entries[i];
            if (body.surface == PackedFixedBodies.Surface.STOP
                    && Vec3.length(x - body.x, y - body.y, z - body.z) < body.radius + SKIM_GAP) {
                world.set(shell, TrickMeasures.SKIMMED, 1);
            }
        }
    }
}
