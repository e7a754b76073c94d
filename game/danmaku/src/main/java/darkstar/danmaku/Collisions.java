package darkstar.danmaku;

import darkstar.danmaku.math.Spheres;
import darkstar.danmaku.math.Sweep;
import darkstar.ecs.Table;
import darkstar.ecs.World;

/** Sweeps bullets and lasers against obstacles and a victim. The outcome does not depend on the order of their rows. */
final class Collisions {
    private final World world;
    private final Spheres nearby = new Spheres();
    private final Triple at = new Triple();
    private final Triple move = new Triple();

    private long first;
    private float firstTime;
    private int firstSerial;
    private int grazes;

    Collisions(World world) {
        this.world = world;
    }

    void resolve(Tables tables, Spheres obstacles, Victim victim) {
        at.load(world, victim.entity(), VectorField.POSITION);
        move.load(world, victim.entity(), VectorField.VELOCITY);
        firstTime = Sweep.MISS;
        grazes = 0;
        sweepBullets(tables.straight(), obstacles, victim);
        sweepBullets(tables.curving(), obstacles, victim);
        sweepLasers(tables.lasers(), victim.coreRadius());
        if (!victim.isVulnerable()) {
            return;
        }
        if (firstTime != Sweep.MISS) {
            boolean laser = world.has(first, Beam.COMPONENT);
            victim.hit(world.get(first, Bullet.DAMAGE), Body.position(world, laser ? victim.entity() : first));
            if (!laser) {
                world.set(first, Bullet.TICKS_LEFT, 0);
            }
        } else if (grazes > 0) {
            victim.grazed(grazes);
        }
    }

    private void sweepBullets(Table table, Spheres obstacles, Victim victim) {
        if (table.size() == 0) {
            return;
        }
        selectNearby(table, obstacles);
        float[] x = table.floats(Body.X);
        float[] y = table.floats(Body.Y);
        float[] z = table.floats(Body.Z);
        float[] vx = table.floats(Body.VX);
        float[] vy = table.floats(Body.VY);
        float[] vz = table.floats(Body.VZ);
        float[] radius = table.floats(Body.RADIUS);
        int[] passed = table.ints(Bullet.PASSED);
        int[] ticksLeft = table.ints(Bullet.TICKS_LEFT);
        float core = victim.coreRadius();
        float grazeReach = core + victim.grazeMargin();
        for (int row = 0; row < table.size(); row++) {
            float blocked = nearby.firstHit(x[row], y[row], z[row], vx[row], vy[row], vz[row], radius[row]);
            float rx = x[row] - (float) at.x;
            float ry = y[row] - (float) at.y;
            float rz = z[row] - (float) at.z;
            float dx = vx[row] - (float) move.x;
            float dy = vy[row] - (float) move.y;
            float dz = vz[row] - (float) move.z;
            if (ticksLeft[row] > 0 && Sweep.impact(rx, ry, rz, dx, dy, dz, radius[row] + grazeReach) < blocked) {
                float time = Sweep.impact(rx, ry, rz, dx, dy, dz, radius[row] + core);
                if (time < blocked) {
                    passed[row] = 1;
                    consider(table, row, time);
                } else if (passed[row] == 0 && Sweep.nearest(rx, ry, rz, dx, dy, dz) < 1) {
                    // Paid only as it starts to draw away, or a bullet would graze on its way to a hit.
                    passed[row] = 1;
                    grazes++;
                }
            }
            if (blocked != Sweep.MISS) {
                ticksLeft[row] = 0;
            }
        }
    }

    /** Follows the part of each laser that is abreast of the victim, as if it were a bullet. */
    private void sweepLasers(Table table, float core) {
        for (int row = 0; row < table.size(); row++) {
            if (table.ints(Beam.WARNING)[row] > 0) {
                continue;
            }
            float x = table.floats(Body.X)[row] - (float) at.x;
            float y = table.floats(Body.Y)[row] - (float) at.y;
            float z = table.floats(Body.Z)[row] - (float) at.z;
            float fromX = table.floats(Beam.BEFORE.x())[row];
            float fromY = table.floats(Beam.BEFORE.y())[row];
            float fromZ = table.floats(Beam.BEFORE.z())[row];
            float turnX = table.floats(Beam.DIRECTION.x())[row] - fromX;
            float turnY = table.floats(Beam.DIRECTION.y())[row] - fromY;
            float turnZ = table.floats(Beam.DIRECTION.z())[row] - fromZ;
            // Half way through a turn the chord falls short of the arc, by the square of this.
            float midX = fromX + turnX / 2;
            float midY = fromY + turnY / 2;
            float midZ = fromZ + turnZ / 2;
            float abreast = -(x * midX + y * midY + z * midZ) / (midX * midX + midY * midY + midZ * midZ);
            float along = Math.max(0, Math.min(table.floats(Beam.REACH)[row], abreast));
            consider(
                    table,
                    row,
                    Sweep.impact(
                            x + fromX * along,
                            y + fromY * along,
                            z + fromZ * along,
                            turnX * along + table.floats(Body.VX)[row] - (float) move.x,
                            turnY * along + table.floats(Body.VY)[row] - (float) move.y,
                            turnZ * along + table.floats(Body.VZ)[row] - (float) move.z,
                            table.floats(Body.RADIUS)[row] + core));
        }
    }

    private void consider(Table table, int row, float time) {
        int serial = table.ints(Body.SERIAL)[row];
        if (time < firstTime || (time == firstTime && serial < firstSerial)) {
            first = table.entity(row);
            firstTime = time;
            firstSerial = serial;
        }
    }

    /** A barrage fills a small part of the arena, so most obstacles can be ruled out for all its bullets at once. */
    private void selectNearby(Table table, Spheres obstacles) {
        int count = table.size();
        float[] x = table.floats(Body.X);
        float[] y = table.floats(Body.Y);
        float[] z = table.floats(Body.Z);
        float[] vx = table.floats(Body.VX);
        float[] vy = table.floats(Body.VY);
        float[] vz = table.floats(Body.VZ);
        float[] radius = table.floats(Body.RADIUS);
        float centreX = middle(x, count);
        float centreY = middle(y, count);
        float centreZ = middle(z, count);
        float farthest = 0;
        float widest = 0;
        for (int row = 0; row < count; row++) {
            float dx = x[row] - centreX;
            float dy = y[row] - centreY;
            float dz = z[row] - centreZ;
            float square = dx * dx + dy * dy + dz * dz;
            float width = Math.abs(vx[row]) + Math.abs(vy[row]) + Math.abs(vz[row]) + radius[row];
            farthest = square > farthest ? square : farthest;
            widest = width > widest ? width : widest;
        }
        float slack = 1;
        nearby.selectNear(obstacles, centreX, centreY, centreZ, (float) Math.sqrt(farthest) + widest + slack);
    }

    private static float middle(float[] column, int count) {
        float low = column[0];
        float high = column[0];
        for (int row = 1; row < count; row++) {
            low = column[row] < low ? column[row] : low;
            high = column[row] > high ? column[row] : high;
        }
        return (low + high) / 2;
    }
}
