package darkstar.danmaku;

import darkstar.danmaku.math.Vec3;

/**
 * A bullet on course to hit.
 *
 * @param velocity units a tick
 * @param ticks how long until it arrives
 */
public record Threat(Vec3 position, Vec3 velocity, float radius, float ticks) {}
