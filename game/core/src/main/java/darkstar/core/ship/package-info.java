/** The ships: their entities, what their pilots own, and how they fly. */
@NullMarked
package darkstar.core.ship;

import org.jspecify.annotations.NullMarked;
