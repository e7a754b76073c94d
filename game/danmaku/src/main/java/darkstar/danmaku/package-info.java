/**
 * The systems that run bullet patterns. They know nothing of turns or drawing.
 *
 * <p>An {@link darkstar.danmaku.Emitter} says where a pattern plays and whose it is. A {@link
 * darkstar.danmaku.BulletField} plays patterns, and keeps their bullets and lasers as rows in the caller's world. An
 * {@link darkstar.danmaku.Outlook} is where those will go, and a {@link darkstar.danmaku.Rehearsal} is a field with one
 * pattern and one target in empty space.
 *
 * <p>Columns hold world units and ticks, 60 to the second. Programs run in the order of spawning, so nothing depends on
 * the order of rows. The same calls give the same bits on every JVM, and a tick allocates nothing once the tables and
 * pools have grown.
 */
@NullMarked
package darkstar.danmaku;

import org.jspecify.annotations.NullMarked;
