/**
 * The one form that every front end compiles to. It is plain data, and reaches nothing but its own bullets.
 *
 * <p>A {@link darkstar.danmaku.pattern.Pattern} is a list of routines, each a list of steps, whose numbers are
 * expressions. The first routine is run by the <em>emitter</em>. A bullet may run one of its own, and whichever of them
 * runs a step is its <em>shooter</em>.
 *
 * <p>A pattern has its own space: z runs from the emitter to where the target stood at the start, and x and y are right
 * and up as the target sees them. A <em>flat</em> pattern keeps to y = 0. Time is in ticks, 60 to the second, and angles
 * are degrees: yaw turns z towards x, pitch turns z towards y, and roll turns x towards y.
 */
@NullMarked
package darkstar.danmaku.pattern;

import org.jspecify.annotations.NullMarked;
