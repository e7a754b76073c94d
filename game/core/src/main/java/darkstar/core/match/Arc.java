package darkstar.core.match;

import darkstar.core.rules.Rules;
import darkstar.core.state.Aim;
import darkstar.danmaku.Body;
import darkstar.danmaku.math.Vec3;

/** A shell's free flight under the star's pull, a tick at a time, by velocity Verlet. It hits nothing. */
public final class Arc {
    private static final float TICK = 1f / Body.TICKS_PER_SECOND;

    /** In units and ticks, like the velocity. */
    private final float gravity;

    private float x;
    private float y;
    private float z;
    private float vx;
    private float vy;
    private float vz;

    public Arc(Rules.Shell rules, Vec3 origin, Aim aim) {
        gravity = rules.gravity() * TICK * TICK;
        x = origin.x();
        y = origin.y();
        z = origin.z();
        Vec3 velocity = aim.direction().times(aim.power() * TICK);
        vx = velocity.x();
        vy = velocity.y();
        vz = velocity.z();
        pull(0.5f);
    }

    public void step() {
        x += vx;
        y += vy;
        z += vz;
        pull(1);
    }

    public float x() {
        return x;
    }

    public float y() {
        return y;
    }

    public float z() {
        return z;
    }

    /** With {@link #dy} and {@link #dz}, the move that the next step makes. */
    public float dx() {
        return vx;
    }

    public float dy() {
        return vy;
    }

    public float dz() {
        return vz;
    }

    /** The velocity is kept half a tick ahead, so one pull serves as the end of a step and the start of the next. */
    private void pull(float ticks) {
        float distance = Math.max(1, Vec3.length(x, y, z));
        float strength = ticks * gravity / (distance * distance * distance);
        vx -= x * strength;
        vy -= y * strength;
        vz -= z * strength;
    }
}
