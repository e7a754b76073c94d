package darkstar.danmaku;

import darkstar.danmaku.math.Sweep;
import darkstar.danmaku.math.Vec3;
import darkstar.ecs.Table;
import darkstar.ecs.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;

/** Predicts bullets' paths for an {@link Outlook}. Straight paths are worked out when asked for, and curved ones flown ahead. */
final class BulletPredictor {
    private static final int MOST_CURVING = 2048;
    /** Past {@link #MOST_CURVING} curving bullets, only about this many are followed, as the tick itself is then costly too. */
    private static final int NEAREST = 512;

    private static final int SAMPLES = 1024;

    private final Table straight;
    private final Table curving;
    private final Forces forces = new Forces();

    /** For each stride flown so far, the curving bullets' x, y and z at its start. */
    private final List<float[][]> places = new ArrayList<>();

    BulletPredictor(BulletTables live, Vec3 target) {

        Table all = live.curving();
        float[] x = all.floats(Body.X);
        float[] y = all.floats(Body.Y);
        float[] z = all.floats(Body.Z);
        IntToDoubleFunction distance =
                row -> Vec3.length(x[row] - target.x(), y[row] - target.y(), z[row] - target.z());
        double horizon = horizon(all.size(), distance);
        straight = live.straight();
        // A volley that has just left its emitter is all at one distance, so the horizon alone would take none or all.
        int[] room = {MOST_CURVING};
        curving = all.size() == 0
                ? all
                : copy(
                        all,
                        row -> (all.size() <= MOST_CURVING || distance.applyAsDouble(row) <= horizon) && room[0]-- > 0);
        forces.setTarget(target.x(), target.y(), target.z());
        notePlaces();
    }

    private Table copy(Table all, IntPredicate wanted) {
        World world = new World();
        Table copy = world.copy(all, wanted);
        for (int row = 0; row < copy.size(); row++) {
            forces.note(world, copy.entity(row));
        }
        return copy;
    }

    /** About how near a bullet must be to count among the nearest, judged by a sample. */
    private static double horizon(int count, IntToDoubleFunction distance) {
        if (count <= MOST_CURVING) {
            return Double.POSITIVE_INFINITY;
        }
        double[] sample = new double[SAMPLES];
        Arrays.setAll(sample, i -> distance.applyAsDouble((int) ((long) i * count / SAMPLES)));
        Arrays.sort(sample);
        return sample[Math.max(1, SAMPLES * NEAREST / count)];
    }

    void forEachMove(int stride, Outlook.MoveVisitor visitor) {
        int tick = stride * Outlook.STRIDE;
        BulletField.visit(straight, (x, y, z, vx, vy, vz, radius, look, side, life) -> {
            if (life > tick) {
                visitor.visit(
                        x + vx * tick,
                        y + vy * tick,
                        z + vz * tick,
                        vx * Outlook.STRIDE,
                        vy * Outlook.STRIDE,
                        vz * Outlook.STRIDE,
                        radius);
            }
        });
        float[][] from = placesAt(stride);
        float[][] to = placesAt(stride + 1);
        float[] radius = curving.floats(Body.RADIUS);
        int[] life = curving.ints(Bullet.TICKS_LEFT);
        for (int i = 0; i < curving.size(); i++) {
            if (life[i] > tick) {
                visitor.visit(
                        from[0][i],
                        from[1][i],
                        from[2][i],
                        to[0][i] - from[0][i],
                        to[1][i] - from[1][i],
                        to[2][i] - from[2][i],
                        radius[i]);
            }
        }
    }

    void findThreats(Vec3 at, float coreRadius, Consumer<Threat> found) {
        BulletField.visit(straight, (x, y, z, vx, vy, vz, radius, look, side, life) -> {
            if (passesWide(x - at.x(), y - at.y(), z - at.z(), vx, vy, vz, radius + coreRadius)) {
                return;
            }
            float span = Math.min(life, 60 * Body.TICKS_PER_SECOND);
            float share = Sweep.impact(
                    x - at.x(), y - at.y(), z - at.z(), vx * span, vy * span, vz * span, radius + coreRadius);
            if (share != Sweep.MISS) {
                Vec3 place = new Vec3(x, y, z);
                Vec3 velocity = new Vec3(vx, vy, vz);
                found.accept(new Threat(
                        place, velocity, radius, share * span, List.of(place, place.plus(velocity, share * span))));
            }
        });
        float[] radius = curving.floats(Body.RADIUS);
        int[] life = curving.ints(Bullet.TICKS_LEFT);
        boolean[] hasHit = new boolean[curving.size()];
        for (int stride = 0; stride < Outlook.STRIDES && hasHit.length > 0; stride++) {
            float[][] from = placesAt(stride);
            float[][] to = placesAt(stride + 1);
            for (int i = 0; i < hasHit.length; i++) {
                float share = Sweep.impact(
                        from[0][i] - at.x(),
                        from[1][i] - at.y(),
                        from[2][i] - at.z(),
                        to[0][i] - from[0][i],
                        to[1][i] - from[1][i],
                        to[2][i] - from[2][i],
                        radius[i] + coreRadius);
                if ((stride + share) * Outlook.STRIDE <= life[i] && !hasHit[i]) {
                    hasHit[i] = true;
                    found.accept(curvedThreat(i, stride, share));
                }
            }
        }
    }

    /**
     * Whether a line passes more than twice {@code reach} from the origin. Nearly every bullet's does, so this one
     * predictable branch saves the exact sweep's several. The factor covers rounding.
     */
    private static boolean passesWide(float x, float y, float z, float vx, float vy, float vz, float reach) {
        float crossX = y * vz - z * vy;
        float crossY = z * vx - x * vz;
        float crossZ = x * vy - y * vx;
        return crossX * crossX + crossY * crossY + crossZ * crossZ > 4 * reach * reach * (vx * vx + vy * vy + vz * vz);
    }

    private Threat curvedThreat(int row, int stride, float share) {
        List<Vec3> path = new ArrayList<>();
        for (int i = 0; i <= stride; i++) {
            path.add(place(row, i));
        }
        path.add(place(row, stride).plus(place(row, stride + 1).minus(place(row, stride)), share));
        Vec3 velocity = place(row, 1).minus(path.get(0)).times(1f / Outlook.STRIDE);
        return new Threat(
                path.get(0), velocity, curving.floats(Body.RADIUS)[row], (stride + share) * Outlook.STRIDE, path);
    }

    private Vec3 place(int row, int stride) {
        float[][] all = placesAt(stride);
        return new Vec3(all[0][row], all[1][row], all[2][row]);
    }

    private float[][] placesAt(int stride) {
        while (places.size() <= stride) {
            for (int tick = 0; tick < Outlook.STRIDE; tick++) {
                Body.advance(curving);
                forces.apply(curving, 0, curving.size());
            }
            notePlaces();
        }
        return places.get(stride);
    }

    private void notePlaces() {
        places.add(new float[][] {
            Arrays.copyOf(curving.floats(Body.X), curving.size()),
            Arrays.copyOf(curving.floats(Body.Y), curving.size()),
            Arrays.copyOf(curving.floats(Body.Z), curving.size())
        });
    }
}
