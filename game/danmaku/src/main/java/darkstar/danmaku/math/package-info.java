/**
 * Geometry and chance that give the same bits on every JVM and processor: they use only arithmetic and square roots,
 * which Java defines exactly.
 *
 * <p>Space is right-handed, with y up. Angles are degrees. A <em>bearing</em> is 0 towards -z and 90 towards +x, so it
 * grows to the right for someone who stands upright.
 */
@NullMarked
package darkstar.danmaku.math;

import org.jspecify.annotations.NullMarked;
