/**
 * The mode in which one pilot fights a stage's waves and the star. {@code StageWaveTurn} lists its systems.
 *
 * <p>A keyframe always lists two pilots, and released saves hash both. In this mode the second stands for the star, so that
 * an outcome can name it as the winner; it has no entity, and never changes.
 */
@NullMarked
package darkstar.core.solo;

import org.jspecify.annotations.NullMarked;
