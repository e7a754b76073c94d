/**
 * A match between turns, as plain values.
 *
 * <p>Nothing is in flight then, so a {@link darkstar.core.state.Keyframe} is small, and it is all that one turn hands to
 * the next. Places are world units from the star's centre, angles are degrees, and lists of bodies are in the order
 * of their serial numbers.
 */
@NullMarked
package darkstar.core.state;

import org.jspecify.annotations.NullMarked;
