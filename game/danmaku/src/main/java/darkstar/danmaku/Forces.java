package darkstar.danmaku;

import darkstar.danmaku.math.Powers;
import darkstar.danmaku.math.Vec3;
import darkstar.ecs.Component;
import darkstar.ecs.FloatField;
import darkstar.ecs.Table;

/**
 * The component of bullets whose velocity changes, and the system that changes it. A bullet without it is the case of
 * the same model with retention 1 and all else 0, and so costs only its move.
 */
final class Forces {
    static final VectorField ACCELERATION = VectorField.named("acceleration");
    static final FloatField RETENTION = new FloatField("retention");
    static final FloatField ATTRACTION = new FloatField("attraction");
    static final FloatField EXPONENT = new FloatField("exponent");
    static final VectorField POINT = VectorField.named("point");

    /** The point's own velocity, which keeps it abreast of a curtain. */
    static final VectorField POINT_DRIFT = VectorField.named("pointDrift");

    /** Of the most that it turns towards the target in a tick. The sine is 0 for a bullet that does not home. */
    static final FloatField HOMING_SIN = new FloatField("homingSin");

    static final FloatField HOMING_COS = new FloatField("homingCos");

    static final Component COMPONENT = new Component(
            "forces",
            ACCELERATION.x(),
            ACCELERATION.y(),
            ACCELERATION.z(),
            RETENTION,
            ATTRACTION,
            EXPONENT,
            POINT.x(),
            POINT.y(),
            POINT.z(),
            POINT_DRIFT.x(),
            POINT_DRIFT.y(),
            POINT_DRIFT.z(),
            HOMING_SIN,
            HOMING_COS);

    /** Nearer than this there is no direction to be drawn in. */
    private static final float TOO_NEAR = 1e-3f;

    private Forces() {}

    /** Works out the next tick's velocities, once the bullets have moved. */
    static void apply(Table table, Triple target) {
        float[] retention = table.floats(RETENTION);
        accelerate(table.floats(Body.VX), table.floats(ACCELERATION.x()), retention, table.size());
        accelerate(table.floats(Body.VY), table.floats(ACCELERATION.y()), retention, table.size());
        accelerate(table.floats(Body.VZ), table.floats(ACCELERATION.z()), retention, table.size());
        POINT.add(table, POINT_DRIFT);
        attract(table);
        Swerve.turn(table, VectorField.VELOCITY, null);
        Swerve.turn(table, ACCELERATION, null);
        home(table, (float) target.x, (float) target.y, (float) target.z);
    }

    private static void accelerate(float[] velocity, float[] acceleration, float[] retention, int count) {
        for (int i = 0; i < count; i++) {
            velocity[i] = acceleration[i] + retention[i] * velocity[i];
        }
    }

    private static void attract(Table table) {
        float[] x = table.floats(Body.X);
        float[] y = table.floats(Body.Y);
        float[] z = table.floats(Body.Z);
        float[] vx = table.floats(Body.VX);
        float[] vy = table.floats(Body.VY);
        float[] vz = table.floats(Body.VZ);
        float[] pointX = table.floats(POINT.x());
        float[] pointY = table.floats(POINT.y());
        float[] pointZ = table.floats(POINT.z());
        float[] attraction = table.floats(ATTRACTION);
        float[] exponent = table.floats(EXPONENT);
        for (int i = 0; i < table.size(); i++) {
            if (attraction[i] != 0) {
                float dx = pointX[i] - x[i];
                float dy = pointY[i] - y[i];
                float dz = pointZ[i] - z[i];
                float distance = Math.max(TOO_NEAR, Vec3.length(dx, dy, dz));
                float pull = attraction[i] * (float) Powers.pow(distance, exponent[i] - 1);
                vx[i] += dx * pull;
                vy[i] += dy * pull;
                vz[i] += dz * pull;
            }
        }
    }

    private static void home(Table table, float targetX, float targetY, float targetZ) {
        float[] x = table.floats(Body.X);
        float[] y = table.floats(Body.Y);
        float[] z = table.floats(Body.Z);
        float[] vx = table.floats(Body.VX);
        float[] vy = table.floats(Body.VY);
        float[] vz = table.floats(Body.VZ);
        float[] sin = table.floats(HOMING_SIN);
        float[] cos = table.floats(HOMING_COS);
        for (int i = 0; i < table.size(); i++) {
            if (sin[i] == 0) {
                continue;
            }
            float speed = Vec3.length(vx[i], vy[i], vz[i]);
            float dx = targetX - x[i];
            float dy = targetY - y[i];
            float dz = targetZ - z[i];
            float distance = Vec3.length(dx, dy, dz);
            if (speed == 0 || distance < TOO_NEAR) {
                continue;
            }
            // The way to the target, split into its parts along the velocity and across it.
            float ahead = (dx * vx[i] + dy * vy[i] + dz * vz[i]) / speed;
            float acrossX = dx - vx[i] * ahead / speed;
            float acrossY = dy - vy[i] * ahead / speed;
            float acrossZ = dz - vz[i] * ahead / speed;
            boolean withinATurn = ahead >= cos[i] * distance;
            float keep = withinATurn ? ahead / distance : cos[i];
            float across = Vec3.length(acrossX, acrossY, acrossZ);
            if (across > TOO_NEAR) {
                float bend = withinATurn ? speed / distance : speed * sin[i] / across;
                vx[i] = vx[i] * keep + acrossX * bend;
                vy[i] = vy[i] * keep + acrossY * bend;
                vz[i] = vz[i] * keep + acrossZ * bend;
            }
        }
    }
}
