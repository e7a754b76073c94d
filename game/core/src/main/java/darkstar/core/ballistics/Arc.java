package darkstar.core.ballistics;

import darkstar.core.state.Aim;
import darkstar.danmaku.Body;
import darkstar.danmaku.math.Sweep;
import darkstar.danmaku.math.Vec3;
import darkstar.ecs.World;

/**
 * A point in free fall, integrated by velocity Verlet. Its velocity is kept half a tick ahead, so that it is the next
 * move, and one pull serves as the end of a step and the start of the next. Made to be reused.
 */
public final class Arc {
    private static final float SECONDS_A_TICK = 1f / Body.TICKS_PER_SECOND;

    float x;
    float y;
    float z;
    float vx;
    float vy;
    float vz;

    /** In units a tick. */
    static Vec3 muzzleVelocity(Aim aim) {
        return aim.direction().times(aim.power() * SECONDS_A_TICK);
    }

    /** An arc that is ready to make its first move. */
    static Arc fired(Vec3 origin, Aim aim, PackedAttractors attractors) {
        Arc arc = new Arc();
        arc.set(origin, muzzleVelocity(aim));
        arc.pull(attractors, 0);
        return arc;
    }

    void set(Vec3 position, Vec3 velocity) {
        x = position.x();
        y = position.y();
        z = position.z();
        vx = velocity.x();
        vy = velocity.y();
        vz = velocity.z();
    }

    void load(World world, long body) {
        x = world.get(body, Body.X);
        y = world.get(body, Body.Y);
        z = world.get(body, Body.Z);
        vx = world.get(body, Body.VX);
        vy = world.get(body, Body.VY);
        vz = world.get(body, Body.VZ);
    }

    void store(World world, long body) {
        world.set(body, Body.X, x);
        world.set(body, Body.Y, y);
        world.set(body, Body.Z, z);
        Body.setVelocity(world, body, vx, vy, vz);
    }

    /** Makes the next move, and works out the one after. */
    void step(PackedAttractors attractors) {
        move();
        pull(attractors, 1);
    }

    void move() {
        x += vx;
        y += vy;
        z += vz;
    }

    /** Applies a tick's gravity to an arc that has flown {@code age} ticks. The first pull is half a tick's. */
    void pull(PackedAttractors attractors, int age) {
        float ticks = age == 0 ? 0.5f : 1;
        for (int i = 0; i < attractors.size(); i++) {
            float dx = x - attractors.x(i);
            float dy = y - attractors.y(i);
            float dz = z - attractors.z(i);
            float distance = Math.max(1, Vec3.length(dx, dy, dz));
            float strength = ticks * attractors.strength(i) / (distance * distance * distance);
            vx -= dx * strength;
            vy -= dy * strength;
            vz -= dz * strength;
        }
    }

    /** The share of the next move after which it is within {@code reach} of a point, or {@link Sweep#MISS}. */
    float timeTo(float centreX, float centreY, float centreZ, float reach) {
        return Sweep.impact(x - centreX, y - centreY, z - centreZ, vx, vy, vz, reach);
    }

    Vec3 position() {
        return new Vec3(x, y, z);
    }

    Vec3 velocity() {
        return new Vec3(vx, vy, vz);
    }
}
