/** What a ship fires, and what each shell does when it lands. How it gets there is {@code darkstar.core.ballistics}. */
@NullMarked
package darkstar.core.weapon;

import org.jspecify.annotations.NullMarked;
