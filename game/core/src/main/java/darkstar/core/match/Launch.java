package darkstar.core.match;

import darkstar.core.state.Aim;
import darkstar.danmaku.math.Vec3;

/**
 * The shot in flight.
 *
 * @param ticks how long it has flown
 */
public record Launch(Vec3 origin, Aim aim, boolean carrier, int ticks) {}
