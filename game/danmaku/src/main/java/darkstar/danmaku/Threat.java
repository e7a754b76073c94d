package darkstar.danmaku;

import darkstar.danmaku.math.Vec3;
import java.util.List;

/**
 * A bullet or laser on course to hit.
 *
 * @param position the bullet, or the part of the laser that will hit
 * @param velocity units a tick
 * @param ticks how long until it arrives
 * @param path from the position to the hit
 */
public record Threat(Vec3 position, Vec3 velocity, float radius, float ticks, List<Vec3> path) {}
