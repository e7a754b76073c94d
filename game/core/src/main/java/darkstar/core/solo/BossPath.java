package darkstar.core.solo;

import darkstar.core.stage.StageInstruction;
import darkstar.danmaku.math.Trig;
import darkstar.danmaku.math.Vec3;

/** Where a boss is in each tick: a glide from one place to the next, with an orbit on top. No order makes it jump. */
final class BossPath {
    static final StageInstruction.Orbit NO_ORBIT = new StageInstruction.Orbit(0, 0, 480);

    /** The share of the way to a new orbit's size that is covered in a tick. */
    private static final float ORBIT_EASING = 0.03f;

    private Vec3 from;
    private Vec3 to;
    private int glideTicks = 1;
    private int glided;
    private StageInstruction.Orbit orbit = NO_ORBIT;
    private float radiusX;
    private float radiusY;
    private float degrees;

    BossPath(Vec3 start) {
        from = start;
        to = start;
    }

    void glideTo(Vec3 place, int ticks) {
        from = from.plus(to.minus(from), share());
        to = place;
        glideTicks = ticks;
        glided = 0;
    }

    void circle(StageInstruction.Orbit next) {
        orbit = next;
    }

    void advance() {
        glided = Math.min(glideTicks, glided + 1);
        radiusX += (orbit.x() - radiusX) * ORBIT_EASING;
        radiusY += (orbit.y() - radiusY) * ORBIT_EASING;
        degrees = Trig.wrap(degrees + 360f / orbit.ticks());
    }

    float x() {
        return from.x() + (to.x() - from.x()) * share() + radiusX * Trig.sin(degrees);
    }

    float y() {
        return from.y() + (to.y() - from.y()) * share() + radiusY * Trig.cos(degrees);
    }

    float z() {
        return from.z() + (to.z() - from.z()) * share();
    }

    /** How much of the glide is done, eased at both ends. */
    private float share() {
        float time = (float) glided / glideTicks;
        return time * time * (3 - 2 * time);
    }
}
