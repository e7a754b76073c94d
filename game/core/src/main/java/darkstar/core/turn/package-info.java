/** What the turns of every mode share: a world built from a keyframe, a clock, the orders to fly and wait, and the view. */
@NullMarked
package darkstar.core.turn;

import org.jspecify.annotations.NullMarked;
