package darkstar.core.state;

import darkstar.core.content.BodyKind;
import darkstar.danmaku.math.Vec3;

/**
 * A planet, a hole, a wormhole's mouth or the like, where a layout has put it.
 *
 * @param plan its place among the arena's {@link darkstar.core.content.BodyPlan}s, or -1 if it came from none
 * @param gravity GM, in units³ a second²; below zero it pushes
 * @param twin the serial number of a wormhole's other mouth, or 0
 */
public record CelestialBody(int serial, BodyKind kind, int plan, Vec3 position, float radius, float gravity, int twin) {
    /** Whether it stops ships and bullets, as all but a wormhole do. */
    public boolean isSolid() {
        return kind != BodyKind.WORMHOLE;
    }
}
