/**
 * Solo stages, as data. A script runs once, in {@link darkstar.core.stage.StageScript}, with its options chosen; a save holds
 * the {@link darkstar.core.stage.Stage} that came of it.
 *
 * <p>Places are right and up from the middle of the window in which the ship flies, and times are ticks.
 */
@NullMarked
package darkstar.core.stage;

import org.jspecify.annotations.NullMarked;
