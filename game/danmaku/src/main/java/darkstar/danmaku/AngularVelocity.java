package darkstar.danmaku;

import darkstar.ecs.Component;
import darkstar.ecs.FloatField;
import darkstar.ecs.Table;
import org.jspecify.annotations.Nullable;

/** The component of what turns steadily about an axis: a bullet's velocity, or a laser's direction. */
final class AngularVelocity {
    static final VectorField AXIS = VectorField.named("axis");

    /** The sine of the angle turned in a tick. It is 0 for a row that does not turn. */
    static final FloatField SIN = new FloatField("swerveSin");

    static final FloatField COS = new FloatField("swerveCos");
    static final Component COMPONENT = new Component("swerve", AXIS.x(), AXIS.y(), AXIS.z(), SIN, COS);

    private AngularVelocity() {}

    /** Turns a vector of each row by one tick, except in rows where {@code held} is above 0. */
    static void turn(Table table, VectorField vector, int from, int to, int @Nullable [] held) {
        float[] x = table.floats(vector.x());
        float[] y = table.floats(vector.y());
        float[] z = table.floats(vector.z());
        float[] ax = table.floats(AXIS.x());
        float[] ay = table.floats(AXIS.y());
        float[] az = table.floats(AXIS.z());
        float[] sin = table.floats(SIN);
        float[] cos = table.floats(COS);
        for (int i = from; i < to; i++) {
            if (sin[i] != 0 && (held == null || held[i] <= 0)) {
                // Rodrigues' formula.
                float along = (ax[i] * x[i] + ay[i] * y[i] + az[i] * z[i]) * (1 - cos[i]);
                float nextX = x[i] * cos[i] + (ay[i] * z[i] - az[i] * y[i]) * sin[i] + ax[i] * along;
                float nextY = y[i] * cos[i] + (az[i] * x[i] - ax[i] * z[i]) * sin[i] + ay[i] * along;
                z[i] = z[i] * cos[i] + (ax[i] * y[i] - ay[i] * x[i]) * sin[i] + az[i] * along;
                x[i] = nextX;
                y[i] = nextY;
            }
        }
    }
}
