package darkstar.danmaku;

import darkstar.danmaku.math.Vec3;

/**
 * Where a pattern plays, and for whom. The pattern's z axis runs from {@code origin} along {@code facing}, with x to
 * the right and y up.
 *
 * @param facing a unit vector
 * @param side any number that tells owners apart
 * @param damage what each bullet deals
 * @param rank difficulty from 0 to 1, which the pattern reads as {@code rank}
 * @param seed decides the pattern's random draws
 */
public record Emitter(Vec3 origin, Vec3 facing, int side, int damage, float rank, long seed) {}
