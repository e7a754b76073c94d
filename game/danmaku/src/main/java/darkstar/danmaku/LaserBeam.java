package darkstar.danmaku;

import darkstar.danmaku.math.Spheres;
import darkstar.danmaku.math.Trig;
import darkstar.ecs.Component;
import darkstar.ecs.FloatField;
import darkstar.ecs.IntField;
import darkstar.ecs.Table;

/** The component that makes a bullet the root of a laser, and its systems. */
final class LaserBeam {
    /** A unit vector. */
    static final VectorField DIRECTION = VectorField.named("direction");

    /** The direction as it was before this tick's sweep. */
    static final VectorField BEFORE = VectorField.named("before");

    static final FloatField LENGTH = new FloatField("length");

    /** The laser's length up to the first obstacle. */
    static final FloatField REACH = new FloatField("reach");

    /** Ticks until the laser burns. */
    static final IntField WARNING = new IntField("warning");

    static final Component COMPONENT = new Component(
            "beam",
            DIRECTION.x(),
            DIRECTION.y(),
            DIRECTION.z(),
            BEFORE.x(),
            BEFORE.y(),
            BEFORE.z(),
            LENGTH,
            REACH,
            WARNING);

    private LaserBeam() {}

    /** Turns the lasers that are burning, and finds how far each reaches. */
    static void sweep(Table table, Spheres obstacles) {
        float[] dx = table.floats(DIRECTION.x());
        float[] dy = table.floats(DIRECTION.y());
        float[] dz = table.floats(DIRECTION.z());
        System.arraycopy(dx, 0, table.floats(BEFORE.x()), 0, table.size());
        System.arraycopy(dy, 0, table.floats(BEFORE.y()), 0, table.size());
        System.arraycopy(dz, 0, table.floats(BEFORE.z()), 0, table.size());
        AngularVelocity.turn(table, DIRECTION, 0, table.size(), table.ints(WARNING));
        float[] x = table.floats(Body.X);
        float[] y = table.floats(Body.Y);
        float[] z = table.floats(Body.Z);
        float[] length = table.floats(LENGTH);
        float[] reach = table.floats(REACH);
        for (int i = 0; i < table.size(); i++) {
            float blocked =
                    obstacles.firstHit(x[i], y[i], z[i], dx[i] * length[i], dy[i] * length[i], dz[i] * length[i], 0);
            reach[i] = length[i] * Math.min(1, blocked);
        }
    }

    static void countDown(Table table) {
        int[] warning = table.ints(WARNING);
        for (int i = 0; i < table.size(); i++) {
            warning[i] = Math.max(0, warning[i] - 1);
        }
    }

    static Laser read(Table table, int row) {
        return new Laser(
                VectorField.POSITION.at(table, row),
                VectorField.VELOCITY.at(table, row),
                DIRECTION.at(table, row),
                table.floats(REACH)[row],
                table.floats(Body.RADIUS)[row],
                AngularVelocity.AXIS.at(table, row),
                Trig.atan2(table.floats(AngularVelocity.SIN)[row], table.floats(AngularVelocity.COS)[row]),
                table.ints(WARNING)[row],
                table.ints(Bullet.TICKS_LEFT)[row],
                table.ints(Bullet.LOOK)[row],
                table.ints(Bullet.SIDE)[row]);
    }
}
