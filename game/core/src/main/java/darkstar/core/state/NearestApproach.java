package darkstar.core.state;

import darkstar.danmaku.math.Vec3;

/**
 * A shell's nearest approach to the rival.
 *
 * @param gap how much nearer the shell had to come to hit
 * @param right how far to the right of the rival it was, looking along its flight
 * @param above how far above the rival it was
 * @param beyond how far past the rival it was; below 0 if it stopped short
 */
public record NearestApproach(Vec3 at, float gap, float right, float above, float beyond) {}
