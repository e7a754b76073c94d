package darkstar.danmaku;

import darkstar.danmaku.math.Slabs;
import darkstar.danmaku.math.Spheres;
import darkstar.danmaku.math.Sweep;
import darkstar.danmaku.math.Vec3;
import darkstar.ecs.Table;
import darkstar.ecs.World;

/** Sweeps bullets and lasers against obstacles and a victim. Between two calls of {@link #prepare} it only reads its own state. */
final class Collisions {
    /** The margin that the broad-phase test adds to allow for rounding. */
    private static final float CAUTION = 1.05f;

    private final Slabs obstacles = new Slabs();
    private float atX;
    private float atY;
    private float atZ;
    private float moveX;
    private float moveY;
    private float moveZ;
    private float core;
    private float grazeReach;

    void prepare(World world, Spheres spheres, Victim victim) {
        obstacles.index(spheres);
        atX = world.get(victim.entity(), Body.X);
        atY = world.get(victim.entity(), Body.Y);
        atZ = world.get(victim.entity(), Body.Z);
        moveX = world.get(victim.entity(), Body.VX);
        moveY = world.get(victim.entity(), Body.VY);
        moveZ = world.get(victim.entity(), Body.VZ);
        core = victim.coreRadius();
        grazeReach = core + victim.grazeMargin();
    }

    /** Sweeps some rows of bullets. A bullet that meets an obstacle is left with no ticks. */
    void sweepBullets(Table table, int from, int to, float[] gaps, Contacts contacts) {
        float[] x = table.floats(Body.X);
        float[] y = table.floats(Body.Y);
        float[] z = table.floats(Body.Z);
        float[] vx = table.floats(Body.VX);
        float[] vy = table.floats(Body.VY);
        float[] vz = table.floats(Body.VZ);
        float[] radius = table.floats(Body.RADIUS);
        VectorField.squareDistances(x, y, z, atX, atY, atZ, from, to, gaps);
        takeOffReach(vx, vy, vz, radius, grazeReach + Vec3.length(moveX, moveY, moveZ), from, to, gaps);
        for (int row = nextNear(gaps, from, to); row < to; row = nextNear(gaps, row + 1, to)) {
            sweepPastVictim(table, row, contacts);
        }
        if (obstacles.isEmpty()) {
            return;
        }
        int[] ticksLeft = table.ints(Bullet.TICKS_LEFT);
        obstacles.findCells(x, y, z, from, to, gaps);
        Slabs.markWide(vx, vy, vz, radius, from, to, gaps);
        for (int row = obstacles.nextSuspect(gaps, from, to);
                row < to;
                row = obstacles.nextSuspect(gaps, row + 1, to)) {
            if (obstacles.firstHit(x[row], y[row], z[row], vx[row], vy[row], vz[row], radius[row]) != Sweep.MISS) {
                ticksLeft[row] = 0;
            }
        }
    }

    /** The loop stores nothing and calls nothing, so the JIT unrolls it. */
    private static int nextNear(float[] gaps, int from, int to) {
        for (int row = from; row < to; row++) {
            if (gaps[row] <= 0) {
                return row;
            }
        }
        return to;
    }

    /** A bullet whose result is above 0 cannot come near in this tick. The test needs no root, as (a + b)² is at most 2a² + 2b². */
    private static void takeOffReach(
            float[] vx, float[] vy, float[] vz, float[] radius, float margin, int from, int to, float[] squares) {
        for (int i = from; i < to; i++) {
            float width = radius[i] + margin;
            squares[i] -= 2 * CAUTION * (vx[i] * vx[i] + vy[i] * vy[i] + vz[i] * vz[i] + width * width);
        }
    }

    private void sweepPastVictim(Table table, int row, Contacts contacts) {
        float x = table.floats(Body.X)[row];
        float y = table.floats(Body.Y)[row];
        float z = table.floats(Body.Z)[row];
        float vx = table.floats(Body.VX)[row];
        float vy = table.floats(Body.VY)[row];
        float vz = table.floats(Body.VZ)[row];
        float radius = table.floats(Body.RADIUS)[row];
        float blocked = obstacles.firstHit(x, y, z, vx, vy, vz, radius);
        x -= atX;
        y -= atY;
        z -= atZ;
        vx -= moveX;
        vy -= moveY;
        vz -= moveZ;
        if (table.ints(Bullet.TICKS_LEFT)[row] <= 0
                || Sweep.impact(x, y, z, vx, vy, vz, radius + grazeReach) >= blocked) {
            return;
        }
        int[] passed = table.ints(Bullet.PASSED);
        float time = Sweep.impact(x, y, z, vx, vy, vz, radius + core);
        if (time < blocked) {
            passed[row] = 1;
            contacts.addHit(table, row, time);
        } else if (passed[row] == 0 && Sweep.nearest(x, y, z, vx, vy, vz) < 1) {
            // A graze counts only once the bullet starts to draw away, or it would graze on its way to a hit.
            passed[row] = 1;
            contacts.grazes++;
        }
    }

    /** Follows the part of each laser that is abreast of the victim, as if it were a bullet. */
    void sweepLasers(Table table, Contacts contacts) {
        for (int row = 0; row < table.size(); row++) {
            if (table.ints(LaserBeam.WARNING)[row] > 0) {
                continue;
            }
            float x = table.floats(Body.X)[row] - atX;
            float y = table.floats(Body.Y)[row] - atY;
            float z = table.floats(Body.Z)[row] - atZ;
            float fromX = table.floats(LaserBeam.BEFORE.x())[row];
            float fromY = table.floats(LaserBeam.BEFORE.y())[row];
            float fromZ = table.floats(LaserBeam.BEFORE.z())[row];
            float turnX = table.floats(LaserBeam.DIRECTION.x())[row] - fromX;
            float turnY = table.floats(LaserBeam.DIRECTION.y())[row] - fromY;
            float turnZ = table.floats(LaserBeam.DIRECTION.z())[row] - fromZ;
            // Half way through a turn the chord falls short of the arc, by the square of this.
            float midX = fromX + turnX / 2;
            float midY = fromY + turnY / 2;
            float midZ = fromZ + turnZ / 2;
            float abreast = -(x * midX + y * midY + z * midZ) / (midX * midX + midY * midY + midZ * midZ);
            float along = Math.max(0, Math.min(table.floats(LaserBeam.REACH)[row], abreast));
            contacts.addHit(
                    table,
                    row,
                    Sweep.impact(
                            x + fromX * along,
                            y + fromY * along,
                            z + fromZ * along,
                            turnX * along + table.floats(Body.VX)[row] - moveX,
                            turnY * along + table.floats(Body.VY)[row] - moveY,
                            turnZ * along + table.floats(Body.VZ)[row] - moveZ,
                            table.floats(Body.RADIUS)[row] + core));
        }
    }
}
