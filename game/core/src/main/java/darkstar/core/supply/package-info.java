/**
 * How weapons reach a pilot's hold: the draft before the first turn, and the crate that each pulse throws out. The shop, with its
 * changing stock, is in {@code core.salvage}. What is offered comes from the seed, so a keyframe holds only the results.
 */
@NullMarked
package darkstar.core.supply;

import org.jspecify.annotations.NullMarked;
