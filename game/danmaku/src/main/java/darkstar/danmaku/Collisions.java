package darkstar.danmaku;

import darkstar.danmaku.math.Spheres;
import darkstar.danmaku.math.Sweep;
import darkstar.ecs.Table;
import darkstar.ecs.World;

/** Sweeps a table of bullets against obstacles and a victim. The outcome does not depend on the order of its rows. */
final class Collisions {
    private final World world;
    private final Table table;
    private final Spheres nearby = new Spheres();

    Collisions(World world, Table table) {
        this.world = world;
        this.table = table;
    }

    void resolve(Spheres obstacles, Victim victim) {
        selectNearby(obstacles);
        float[] x = table.floats(Body.X);
        float[] y = table.floats(Body.Y);
        float[] z = table.floats(Body.Z);
        float[] vx = table.floats(Body.VX);
        float[] vy = table.floats(Body.VY);
        float[] vz = table.floats(Body.VZ);
        float[] radius = table.floats(Body.RADIUS);
        int[] serial = table.ints(Body.SERIAL);
        int[] passed = table.ints(Bullet.PASSED);

        long body = victim.entity();
        float victimX = world.get(body, Body.X);
        float victimY = world.get(body, Body.Y);
        float victimZ = world.get(body, Body.Z);
        float victimVx = world.get(body, Body.VX);
        float victimVy = world.get(body, Body.VY);
        float victimVz = world.get(body, Body.VZ);
        float core = victim.coreRadius();
        float grazeReach = core + victim.grazeMargin();

        long first = 0;
        float firstTime = Sweep.MISS;
        int firstSerial = 0;
        int grazes = 0;
        for (int row = table.size() - 1; row >= 0; row--) {
            float blocked = nearby.firstHit(x[row], y[row], z[row], vx[row], vy[row], vz[row], radius[row]);
            float rx = x[row] - victimX;
            float ry = y[row] - victimY;
            float rz = z[row] - victimZ;
            float dx = vx[row] - victimVx;
            float dy = vy[row] - victimVy;
            float dz = vz[row] - victimVz;
            if (Sweep.impact(rx, ry, rz, dx, dy, dz, radius[row] + grazeReach) < blocked) {
                float time = Sweep.impact(rx, ry, rz, dx, dy, dz, radius[row] + core);
                if (time < blocked) {
                    passed[row] = 1;
                    if (victim.isVulnerable()
                            && (time < firstTime || (time == firstTime && serial[row] < firstSerial))) {
                        first = table.entity(row);
                        firstTime = time;
                        firstSerial = serial[row];
                    }
                } else if (passed[row] == 0 && Sweep.nearest(rx, ry, rz, dx, dy, dz) < 1) {
                    // Paid only as it starts to draw away, or a bullet would graze on its way to a hit.
                    passed[row] = 1;
                    grazes++;
                }
            }
            if (blocked != Sweep.MISS) {
                // It goes at the next advance, as a hit in this same tick may still need its row.
                table.ints(Bullet.TICKS_LEFT)[row] = 0;
            }
        }
        if (firstTime != Sweep.MISS) {
            victim.hit(world.get(first, Bullet.DAMAGE), Body.position(world, first));
            world.destroy(first);
        } else if (grazes > 0 && victim.isVulnerable()) {
            victim.grazed(grazes);
        }
    }

    /** A barrage fills a small part of the arena, so most obstacles can be ruled out for all its bullets at once. */
    private void selectNearby(Spheres obstacles) {
        float[] x = table.floats(Body.X);
        float[] y = table.floats(Body.Y);
        float[] z = table.floats(Body.Z);
        float centreX = middle(x);
        float centreY = middle(y);
        float centreZ = middle(z);
        float farthest = 0;
        for (int row = 0; row < table.size(); row++) {
            float dx = x[row] - centreX;
            float dy = y[row] - centreY;
            float dz = z[row] - centreZ;
            farthest = Math.max(farthest, dx * dx + dy * dy + dz * dz);
        }
        float stride = largest(table.floats(Body.VX)) + largest(table.floats(Body.VY)) + largest(table.floats(Body.VZ));
        float slack = 1;
        float reach = (float) Math.sqrt(farthest) + stride + largest(table.floats(Body.RADIUS)) + slack;
        nearby.selectNear(obstacles, centreX, centreY, centreZ, reach);
    }

    private float middle(float[] column) {
        float low = column[0];
        float high = column[0];
        for (int row = 1; row < table.size(); row++) {
            low = Math.min(low, column[row]);
            high = Math.max(high, column[row]);
        }
        return (low + high) / 2;
    }

    private float largest(float[] column) {
        float largest = 0;
        for (int row = 0; row < table.size(); row++) {
            largest = Math.max(largest, Math.abs(column[row]));
        }
        return largest;
    }
}
