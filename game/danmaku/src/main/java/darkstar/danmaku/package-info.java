/**
 * Bullet patterns as data, and the systems that run them. It knows nothing of turns or drawing.
 *
 * <p>A {@link darkstar.danmaku.Pattern} is an immutable program. An {@link darkstar.danmaku.Emitter} says where one
 * plays and whose it is. A {@link darkstar.danmaku.BulletField} runs emitters, and keeps their bullets as rows of one
 * table in the caller's world.
 *
 * <p>Patterns speak in world units, seconds and degrees. Columns hold units and ticks, 60 to the second. The same calls
 * give the same bits on every JVM, and a tick allocates nothing once the table has grown.
 */
@NullMarked
package darkstar.danmaku;

import org.jspecify.annotations.NullMarked;
