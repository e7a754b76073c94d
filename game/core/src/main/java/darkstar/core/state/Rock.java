package darkstar.core.state;

import darkstar.core.content.AbsentInOlderSaves;
import darkstar.danmaku.math.Vec3;

/**
 * An asteroid.
 *
 * @param orbit the axis of its orbit, as long as the radians that it turns in a tick
 * @param explosive whether it is volatile, and blows up when it breaks
 */
public record Rock(
        int serial,
        Vec3 position,
        float radius,
        boolean large,
        Vec3 orbit,
        @AbsentInOlderSaves boolean explosive) {
    public Rock(int serial, Vec3 position, float radius, boolean large, Vec3 orbit) {
        this(serial, position, radius, large, orbit, false);
    }
}
