/** The dying star, which stays at the origin: its entity, what touching it does, and its pulses between turns. */
@NullMarked
package darkstar.core.star;

import org.jspecify.annotations.NullMarked;
