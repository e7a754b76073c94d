package darkstar.client.scene.display;

import darkstar.danmaku.BulletColumns;
import darkstar.danmaku.Swarm;
import darkstar.danmaku.math.Vec3;

/** Finds the {@link IncomingWave}. It may look at a million bullets a frame, so its loops are short enough for the JIT to vectorise. */
public final class WaveFinder {
    private static final int BLOCK = 2048;

    /** This array is as long as the columns, since the JIT vectorises a loop only if all its arrays take the same index. */
    private float[] margins = new float[0];

    /** The arguments are those of the wave. */
    public IncomingWave find(Swarm swarm, Vec3 ship, Vec3 axis, float dimmest) {
        IncomingWave wave = new IncomingWave(ship, axis, Float.POSITIVE_INFINITY, 0, dimmest);
        for (BulletColumns bullets : swarm.columns()) {
            if (margins.length < bullets.size()) {
                margins = new float[bullets.x().length];
            }
            for (int from = 0; from < bullets.size(); from += BLOCK) {
                int to = Math.min(bullets.size(), from + BLOCK);
                measureReach(bullets.vx(), bullets.vy(), bullets.vz(), axis, wave.ticks(), from, to, margins);
                takeOffDistance(bullets.x(), bullets.y(), bullets.z(), axis, ship.dot(axis), from, to, margins);
                for (int row = nextPositive(from, to); row < to; row = nextPositive(row + 1, to)) {
                    wave = wave.orSooner(bullets, row);
                }
            }
        }
        return wave;
    }

    /** Writes at least how far each bullet comes along the axis in some ticks. */
    private static void measureReach(
            float[] vx, float[] vy, float[] vz, Vec3 axis, float ticks, int from, int to, float[] reach) {
        float x = axis.x();
        float y = axis.y();
        float z = axis.z();
        for (int i = from; i < to; i++) {
            reach[i] = ticks * Math.max(IncomingWave.SLOWEST, Math.abs(vx[i] * x + vy[i] * y + vz[i] * z));
        }
    }

    /** What is left is above 0 only for a bullet that may come sooner. {@code level} is the ship's place along the axis. */
    private static void takeOffDistance(
            float[] x, float[] y, float[] z, Vec3 axis, float level, int from, int to, float[] reach) {
        float axisX = axis.x();
        float axisY = axis.y();
        float axisZ = axis.z();
        for (int i = from; i < to; i++) {
            reach[i] -= Math.abs(x[i] * axisX + y[i] * axisY + z[i] * axisZ - level);
        }
    }

    private int nextPositive(int from, int to) {
        for (int row = from; row < to; row++) {
            if (margins[row] > 0) {
                return row;
            }
        }
        return to;
    }
}
