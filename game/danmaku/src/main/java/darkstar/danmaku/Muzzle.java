package darkstar.danmaku;

import darkstar.danmaku.math.Trig;
import darkstar.danmaku.math.Vec3;

/** Turns a place and a heading in a pattern's own axes into the world's. The result stays in its fields. */
final class Muzzle {
    float x;
    float y;
    float z;
    float vx;
    float vy;
    float vz;

    private final Vec3 origin;
    private final Vec3 right;
    private final Vec3 up;
    private final Vec3 ahead;

    Muzzle(Emitter emitter) {
        origin = emitter.origin();
        ahead = emitter.facing();
        right = ahead.right();
        up = right.cross(ahead);
    }

    void place(float across, float above, float along) {
        x = origin.x() + right.x() * across + up.x() * above + ahead.x() * along;
        y = origin.y() + right.y() * across + up.y() * above + ahead.y() * along;
        z = origin.z() + right.z() * across + up.z() * above + ahead.z() * along;
    }

    void point(float yaw, float pitch, float unitsPerTick) {
        float across = Trig.sin(yaw) * Trig.cos(pitch) * unitsPerTick;
        float above = Trig.sin(pitch) * unitsPerTick;
        float along = Trig.cos(yaw) * Trig.cos(pitch) * unitsPerTick;
        vx = right.x() * across + up.x() * above + ahead.x() * along;
        vy = right.y() * across + up.y() * above + ahead.y() * along;
        vz = right.z() * across + up.z() * above + ahead.z() * along;
    }
}
