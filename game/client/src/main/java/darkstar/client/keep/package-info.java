/** What the game remembers between launches, saves aside. */
@NullMarked
package darkstar.client.keep;

import org.jspecify.annotations.NullMarked;
