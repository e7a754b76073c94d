package darkstar.danmaku;

import darkstar.danmaku.math.Powers;
import darkstar.danmaku.math.Vec3;
import darkstar.ecs.Component;
import darkstar.ecs.FloatField;
import darkstar.ecs.Table;
import darkstar.ecs.World;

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

    /** The sine of the most that a bullet turns towards the target in a tick. It is 0 for a bullet that does not home. */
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

    /** These flags say which terms any bullet of the table uses, so that an unused term costs nothing. */
    private boolean anyAttraction;

    private boolean anyButSprings;
    private boolean anyDrift;
    private boolean anyTurning;
    private boolean anyHoming;
    private float targetX;
    private float targetY;
    private float targetZ;

    /** Records which terms a bullet uses. Call it whenever a bullet is given a movement. */
    void note(World world, long bullet) {
        boolean attracted = world.get(bullet, ATTRACTION) != 0;
        anyAttraction |= attracted;
        anyButSprings |= !attracted || world.get(bullet, EXPONENT) != 1;
        anyDrift |= world.get(bullet, POINT_DRIFT.x()) != 0
                || world.get(bullet, POINT_DRIFT.y()) != 0
                || world.get(bullet, POINT_DRIFT.z()) != 0;
        anyTurning |= world.get(bullet, AngularVelocity.SIN) != 0;
        anyHoming |= world.get(bullet, HOMING_SIN) != 0;
    }

    /** Clears the record of the terms in use. Call it when the table has emptied. */
    void forget() {
        anyAttraction = false;
        anyButSprings = false;
        anyDrift = false;
        anyTurning = false;
        anyHoming = false;
    }

    /** Sets the point that bullets home on. */
    void setTarget(float x, float y, float z) {
        targetX = x;
        targetY = y;
        targetZ = z;
    }

    /** Works out the next tick's velocities for some rows, once they have moved. */
    void apply(Table table, int from, int to) {
        float[] retention = table.floats(RETENTION);
        accelerate(table.floats(ACCELERATION.x()), retention, from, to, table.floats(Body.VX));
        accelerate(table.floats(ACCELERATION.y()), retention, from, to, table.floats(Body.VY));
        accelerate(table.floats(ACCELERATION.z()), retention, from, to, table.floats(Body.VZ));
        if (anyAttraction && anyDrift) {
            POINT.add(table, POINT_DRIFT, from, to);
        }
        if (!anyButSprings) {
            float[] attraction = table.floats(ATTRACTION);
            spring(table.floats(Body.X), table.floats(POINT.x()), attraction, from, to, table.floats(Body.VX));
            spring(table.floats(Body.Y), table.floats(POINT.y()), attraction, from, to, table.floats(Body.VY));
            spring(table.floats(Body.Z), table.floats(POINT.z()), attraction, from, to, table.floats(Body.VZ));
        } else if (anyAttraction) {
            attract(table, from, to);
        }
        if (anyTurning) {
            AngularVelocity.turn(table, VectorField.VELOCITY, from, to, null);
            AngularVelocity.turn(table, ACCELERATION, from, to, null);
        }
        if (anyHoming) {
            home(table, from, to);
        }
    }

    private static void accelerate(float[] acceleration, float[] retention, int from, int to, float[] velocity) {
        for (int i = from; i < to; i++) {
            velocity[i] = acceleration[i] + retention[i] * velocity[i];
        }
    }

    /** The case of {@link #attract} with exponent 1, to the bit. It needs no distance, so each axis stands alone. */
    private static void spring(float[] place, float[] point, float[] attraction, int from, int to, float[] velocity) {
        for (int i = from; i < to; i++) {
            velocity[i] += (point[i] - place[i]) * attraction[i];
        }
    }

    private static void attract(Table table, int from, int to) {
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
        for (int i = from; i < to; i++) {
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

    private void home(Table table, int from, int to) {
        float[] x = table.floats(Body.X);
        float[] y = table.floats(Body.Y);
        float[] z = table.floats(Body.Z);
        float[] vx = table.floats(Body.VX);
        float[] vy = table.floats(Body.VY);
        float[] vz = table.floats(Body.VZ);
        float[] sin = table.floats(HOMING_SIN);
        float[] cos = table.floats(HOMING_COS);
        for (int i = from; i < to; i++) {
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
