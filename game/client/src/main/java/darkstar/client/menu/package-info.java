/** The screens outside a match. They stand in front of the arena that the next match would have. */
@NullMarked
package darkstar.client.menu;

import org.jspecify.annotations.NullMarked;
