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

    /** Adds {@code change} to each row. One axis at a time, so that the JIT vectorises it. */
    void add(Table table, VectorField change) {
        add(table.floats(change.x), table.floats(x), table.size());
        add(table.floats(change.y), table.floats(y), table.size());
        add(table.floats(change.z), table.floats(z), table.size());
    }

    private static void add(float[] change, float[] total, int count) {
        for (int i = 0; i < count; i++) {
            total[i] += change[i];
        }
    }
}
