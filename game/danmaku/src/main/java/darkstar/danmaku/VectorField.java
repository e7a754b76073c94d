package darkstar.danmaku;

import darkstar.danmaku.math.Vec3;
import darkstar.ecs.FloatField;
import darkstar.ecs.Table;

/** Three fields that are one vector. */
record VectorField(FloatField x, FloatField y, FloatField z) {
    static final VectorField POSITION = new VectorField(Body.X, Body.Y, Body.Z);
    static final VectorField VELOCITY = new VectorField(Body.VX, Body.VY, Body.VZ);

    static VectorField named(String name) {
        return new VectorField(new FloatField(name + "X"), new FloatField(name + "Y"), new FloatField(name + "Z"));
    }

    Vec3 at(Table table, int row) {
        return new Vec3(table.floats(x)[row], table.floats(y)[row], table.floats(z)[row]);
    }

    /** Adds {@code change} to some rows. One axis at a time, as the JIT vectorises only short loops. */
    void add(Table table, VectorField change, int from, int to) {
        add(table.floats(change.x), from, to, table.floats(x));
        add(table.floats(change.y), from, to, table.floats(y));
        add(table.floats(change.z), from, to, table.floats(z));
    }

    static void squareDistances(
            float[] x, float[] y, float[] z, float fromX, float fromY, float fromZ, int from, int to, float[] result) {
        for (int i = from; i < to; i++) {
            float dx = x[i] - fromX;
            float dy = y[i] - fromY;
            float dz = z[i] - fromZ;
            result[i] = dx * dx + dy * dy + dz * dz;
        }
    }

    private static void add(float[] change, int from, int to, float[] total) {
        for (int i = from; i < to; i++) {
            total[i] += change[i];
        }
    }
}
