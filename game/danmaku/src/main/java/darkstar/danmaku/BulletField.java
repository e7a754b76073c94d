package darkstar.danmaku;

import darkstar.danmaku.math.Spheres;
import darkstar.danmaku.math.Sweep;
import darkstar.danmaku.math.Vec3;
import darkstar.ecs.Table;
import darkstar.ecs.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The patterns now playing and their bullets. {@link #collide}, {@link #advance} and {@link #fire} are its systems. */
public final class BulletField {
    private final World world;
    private final Table table;
    private final Collisions collisions;
    private final List<Performance> performances = new ArrayList<>();
    private final int limit;
    private int nextSerial;
    private int room;

    /** Bullets fired while {@code limit} are alive are dropped. */
    public BulletField(World world, int limit) {
        this.world = world;
        this.limit = limit;
        table = world.table(Body.COMPONENT, Bullet.COMPONENT);
        collisions = new Collisions(world, table);
    }

    /** Starts a pattern. Its first bullets appear at the next {@link #fire}. */
    public void play(Pattern pattern, Emitter emitter) {
        performances.add(new Performance(pattern, emitter, this));
    }

    /** Runs each pattern up to its next wait. */
    public void fire() {
        room = limit - table.size();
        for (int i = 0; i < performances.size(); i++) {
            if (!performances.get(i).tick()) {
                performances.remove(i--);
            }
        }
    }

    /** Sweeps each bullet's coming move against the obstacles, which end it, and the victim. */
    public void collide(Spheres obstacles, Victim victim) {
        if (table.size() > 0) {
            collisions.resolve(obstacles, victim);
        }
    }

    /** Moves the bullets, and ends those that are spent or more than {@code bounds} from the origin. */
    public void advance(float bounds) {
        Body.advance(table);
        float[] x = table.floats(Body.X);
        float[] y = table.floats(Body.Y);
        float[] z = table.floats(Body.Z);
        int[] ticksLeft = table.ints(Bullet.TICKS_LEFT);
        // Backwards, so that it is right whether destruction is deferred or not.
        for (int row = table.size() - 1; row >= 0; row--) {
            ticksLeft[row]--;
            if (ticksLeft[row] <= 0 || x[row] * x[row] + y[row] * y[row] + z[row] * z[row] > bounds * bounds) {
                world.destroy(table.entity(row));
            }
        }
    }

    /** Stops every pattern and ends every bullet. */
    public void clear() {
        performances.clear();
        for (int row = table.size() - 1; row >= 0; row--) {
            world.destroy(table.entity(row));
        }
    }

    public int count() {
        return table.size();
    }

    /** Whether a bullet is alive or a pattern may still fire one. */
    public boolean isLive() {
        return table.size() > 0 || isFiring();
    }

    /** Whether a pattern may still fire. */
    public boolean isFiring() {
        return !performances.isEmpty();
    }

    public void forEach(BulletVisitor visitor) {
        float[] x = table.floats(Body.X);
        float[] y = table.floats(Body.Y);
        float[] z = table.floats(Body.Z);
        float[] vx = table.floats(Body.VX);
        float[] vy = table.floats(Body.VY);
        float[] vz = table.floats(Body.VZ);
        float[] radius = table.floats(Body.RADIUS);
        int[] kind = table.ints(Bullet.KIND);
        int[] side = table.ints(Bullet.SIDE);
        int[] ticksLeft = table.ints(Bullet.TICKS_LEFT);
        for (int i = 0; i < table.size(); i++) {
            visitor.visit(x[i], y[i], z[i], vx[i], vy[i], vz[i], radius[i], kind[i], side[i], ticksLeft[i]);
        }
    }

    /** The bullets on course to hit a ball that holds still, soonest first, leaving out those that an obstacle stops. */
    public List<Threat> threats(Vec3 at, float coreRadius, Spheres obstacles) {
        List<Threat> threats = new ArrayList<>();
        forEach((x, y, z, vx, vy, vz, radius, kind, side, life) -> {
            float ticks = life
                    * Sweep.impact(
                            x - at.x(), y - at.y(), z - at.z(), vx * life, vy * life, vz * life, radius + coreRadius);
            if (ticks != Sweep.MISS
                    && obstacles.firstHit(x, y, z, vx * ticks, vy * ticks, vz * ticks, radius) == Sweep.MISS) {
                threats.add(new Threat(new Vec3(x, y, z), new Vec3(vx, vy, vz), radius, ticks));
            }
        });
        threats.sort(Comparator.comparingDouble(Threat::ticks));
        return threats;
    }

    void spawn(Emitter emitter, Muzzle muzzle, float radius, int kind, int ticks) {
        if (room <= 0) {
            return;
        }
        room--;
        long bullet = world.spawn(table);
        world.set(bullet, Body.SERIAL, nextSerial++);
        world.set(bullet, Body.X, muzzle.x);
        world.set(bullet, Body.Y, muzzle.y);
        world.set(bullet, Body.Z, muzzle.z);
        Body.setVelocity(world, bullet, muzzle.vx, muzzle.vy, muzzle.vz);
        world.set(bullet, Body.RADIUS, radius);
        world.set(bullet, Bullet.KIND, kind);
        world.set(bullet, Bullet.SIDE, emitter.side());
        world.set(bullet, Bullet.DAMAGE, emitter.damage());
        world.set(bullet, Bullet.TICKS_LEFT, ticks);
    }
}
