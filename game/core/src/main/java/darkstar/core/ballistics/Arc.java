package darkstar.core.ballistics;

import darkstar.core.components.Falling;
import darkstar.core.components.ShellReflector;
import darkstar.core.state.Aim;
import darkstar.danmaku.Body;
import darkstar.danmaku.math.Sweep;
import darkstar.danmaku.math.Vec3;
import darkstar.ecs.World;

/**
 * A ball in free fall among fixed bodies, integrated by velocity Verlet. Its velocity is kept half a tick ahead, so that it is
 * the next move, and one pull serves as the end of a step and the start of the next. Made to be reused.
 *
 * <p>A bounce or a jump takes the rest of its tick, so a tick has at most one and no move goes unswept.
 */
final class Arc {
    /** After this many bounces and jumps, the next body that it meets stops it, so that no flight loops. */
    static final int MOST_DEFLECTIONS = 8;

    private static final float SECONDS_A_TICK = 1f / Body.TICKS_PER_SECOND;

    float x;
    float y;
    float z;
    float vx;
    float vy;
    float vz;
    float radius;
    int bounces;
    int jumps;

    private final PackedFixedBodies bodies;

    /** The ticks that one move covers. It is 1 but for rough searches, whose velocity is then in units a move. */
    private int stride = 1;
    /** At most the distance to the nearest body's surface. It spares a sweep while that is out of reach. */
    private float clearance;

    private int met;

    Arc(PackedFixedBodies bodies) {
        this.bodies = bodies;
    }

    /** In units a tick. */
    static Vec3 muzzleVelocity(Aim aim) {
        return aim.direction().times(aim.power() * SECONDS_A_TICK);
    }

    /** An arc that is ready to make its first move. */
    static Arc fired(PackedFixedBodies bodies, Vec3 origin, Aim aim, float radius) {
        return fired(bodies, origin, aim, radius, 1);
    }

    static Arc fired(PackedFixedBodies bodies, Vec3 origin, Aim aim, float radius, int stride) {
        Arc arc = new Arc(bodies);
        arc.stride = stride;
        arc.set(origin, muzzleVelocity(aim).times(stride), radius);
        arc.pull(0);
        return arc;
    }

    void set(Vec3 position, Vec3 velocity, float ballRadius) {
        x = position.x();
        y = position.y();
        z = position.z();
        vx = velocity.x();
        vy = velocity.y();
        vz = velocity.z();
        radius = ballRadius;
    }

    void load(World world, long body) {
        x = world.get(body, Body.X);
        y = world.get(body, Body.Y);
        z = world.get(body, Body.Z);
        vx = world.get(body, Body.VX);
        vy = world.get(body, Body.VY);
        vz = world.get(body, Body.VZ);
        radius = world.get(body, Body.RADIUS);
        bounces = world.get(body, Falling.BOUNCES);
        jumps = world.get(body, Falling.JUMPS);
        clearance = 0;
    }

    void store(World world, long body) {
        world.set(body, Body.X, x);
        world.set(body, Body.Y, y);
        world.set(body, Body.Z, z);
        Body.setVelocity(world, body, vx, vy, vz);
        world.set(body, Falling.BOUNCES, bounces);
        world.set(body, Falling.JUMPS, jumps);
    }

    /** Applies a tick's gravity, wind and drag to an arc that has flown {@code age} ticks. The first pull is half a tick's. */
    void pull(int age) {
        float ticks = (age == 0 ? 0.5f : 1) * (stride * stride);
        float nearest = Float.MAX_VALUE;
        float kept = 1;
        float newX = vx;
        float newY = vy;
        float newZ = vz;
        for (int i = 0; i < bodies.size; i++) {
            PackedFixedBodies.Entry body = bodies.entries[i];
            float dx = x - body.x;
            float dy = y - body.y;
            float dz = z - body.z;
            float length = Vec3.length(dx, dy, dz);
            float distance = length > body.softening ? length : body.softening;
            float strength = ticks * body.strength / (distance * distance * distance);
            newX -= dx * strength;
            newY -= dy * strength;
            newZ -= dz * strength;
            float gap = length - body.radius;
            nearest = gap < nearest ? gap : nearest;
            if (gap < 0) {
                kept *= 1 - stride * body.drag;
            }
        }
        if (bodies.windy) {
            newX += ticks * bodies.windX;
            newY += ticks * bodies.windY;
            newZ += ticks * bodies.windZ;
        }
        vx = newX * kept;
        vy = newY * kept;
        vz = newZ * kept;
        clearance = nearest;
    }

    /** The share of the next move after which it meets a fixed body, or {@link Sweep#MISS}. {@link #met} then says which. */
    float timeToBody() {
        float first = Sweep.MISS;
        if (clearance > radius + Math.abs(vx) + Math.abs(vy) + Math.abs(vz) + 1) {
            return first;
        }
        for (int i = 0; i < bodies.size; i++) {
            float time = timeTo(bodies.entries[i]);
            if (time < first) {
                first = time;
                met = i;
            }
        }
        return first;
    }

    PackedFixedBodies.Entry met() {
        return bodies.entries[met];
    }

    /** Whether the body that it has {@link #met} ends its flight. */
    boolean isStopped() {
        return met().surface == PackedFixedBodies.Surface.STOP || bounces + jumps >= MOST_DEFLECTIONS;
    }

    /** Makes the next move, as far as a body that it meets after {@code time}, which then bounces it or sends it on. */
    void move(float time) {
        if (time == Sweep.MISS) {
            x += vx;
            y += vy;
            z += vz;
            return;
        }
        PackedFixedBodies.Entry body = met();
        Vec3 velocity = velocity();
        Vec3 contact = position().plus(velocity, time);
        Vec3 offset = contact.minus(new Vec3(body.x, body.y, body.z));
        if (body.surface == PackedFixedBodies.Surface.BOUNCE) {
            bounces++;
            set(contact, bounced(velocity, contact, offset), radius);
        } else {
            jumps++;
            set(new Vec3(body.exitX, body.exitY, body.exitZ).plus(reflected(offset, velocity)), velocity, radius);
        }
    }

    /** Whether it overlaps a body that stops shells. */
    boolean isInsideBody() {
        for (int i = 0; clearance <= radius + 1 && i < bodies.size; i++) {
            PackedFixedBodies.Entry body = bodies.entries[i];
            if (body.surface == PackedFixedBodies.Surface.STOP
                    && Vec3.length(x - body.x, y - body.y, z - body.z) <= body.radius + radius) {
                return true;
            }
        }
        return false;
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

    private float timeTo(PackedFixedBodies.Entry body) {
        // One that has just been deflected starts on the surface, and is leaving it.
        boolean closing = (x - body.x) * vx + (y - body.y) * vy + (z - body.z) * vz < 0;
        return switch (body.surface) {
            case NONE -> Sweep.MISS;
            case STOP -> timeTo(body.x, body.y, body.z, radius + body.radius);
            case BOUNCE -> closing ? timeTo(body.x, body.y, body.z, radius + body.radius) : Sweep.MISS;
            case PORTAL -> closing ? timeTo(body.x, body.y, body.z, body.radius) : Sweep.MISS;
        };
    }

    /** A bounce is off the {@link ShellReflector} cushion if it lands there, and that would send it clear of the ball. */
    private static Vec3 bounced(Vec3 velocity, Vec3 contact, Vec3 offset) {
        Vec3 inwards = offset.minus(contact);
        Vec3 offCushion =
                reflected(velocity, inwards.times(ShellReflector.CUSHION_DISH).minus(offset));
        boolean onCushion = offset.dot(inwards) > ShellReflector.CUSHION_EDGE * offset.length() * inwards.length()
                && offCushion.dot(offset) > 0;
        return onCushion ? offCushion : reflected(velocity, offset);
    }

    /** A vector with its part along {@code axis} reversed. */
    static Vec3 reflected(Vec3 vector, Vec3 axis) {
        Vec3 unit = axis.unitOr(Vec3.UP);
        return vector.plus(unit, -2 * vector.dot(unit));
    }
}
