package darkstar.core.state;

import darkstar.danmaku.math.Vec3;

/**
 * An asteroid.
 *
 * @param orbit the axis of its orbit, as long as the radians that it turns in a tick
 */
public record Rock(int serial, Vec3 position, float radius, boolean large, Vec3 orbit) {}
