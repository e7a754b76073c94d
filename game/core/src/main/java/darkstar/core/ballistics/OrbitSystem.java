package darkstar.core.ballistics;

import darkstar.core.components.Orbit;
import darkstar.core.components.PerTableSystem;
import darkstar.danmaku.Body;
import darkstar.ecs.Table;
import darkstar.ecs.World;

/** Gives each orbiting body its move for this tick. */
final class OrbitSystem extends PerTableSystem {
    OrbitSystem(World world) {
        super(world.query(Body.COMPONENT, Orbit.COMPONENT));
    }

    @Override
    protected void update(Table table) {
        float[] x = table.floats(Body.X);
        float[] y = table.floats(Body.Y);
        float[] z = table.floats(Body.Z);
        float[] vx = table.floats(Body.VX);
        float[] vy = table.floats(Body.VY);
        float[] vz = table.floats(Body.VZ);
        float[] orbitX = table.floats(Orbit.AXIS.x());
        float[] orbitY = table.floats(Orbit.AXIS.y());
        float[] orbitZ = table.floats(Orbit.AXIS.z());
        for (int i = 0; i < table.size(); i++) {
            // A step along the tangent would spiral outwards, so it is bent in by half the angle turned.
            float bend = (orbitX[i] * orbitX[i] + orbitY[i] * orbitY[i] + orbitZ[i] * orbitZ[i]) / 2;
            vx[i] = orbitY[i] * z[i] - orbitZ[i] * y[i] - bend * x[i];
            vy[i] = orbitZ[i] * x[i] - orbitX[i] * z[i] - bend * y[i];
            vz[i] = orbitX[i] * y[i] - orbitY[i] * x[i] - bend * z[i];
        }
    }
}
