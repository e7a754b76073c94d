package darkstar.danmaku;

import darkstar.danmaku.math.Vec3;

/**
 * Where a pattern plays, and for whom.
 *
 * @param facing the unit vector towards the target
 * @param side any number that tells owners apart
 * @param damage what each bullet and laser deals
 * @param rank difficulty from 0 to 1, for the pattern to read
 * @param seed decides the pattern's random draws
 * @param ticks after this long, all that it has fired is gone
 */
public record Emitter(Vec3 origin, Vec3 facing, int side, int damage, float rank, long seed, int ticks) {}
