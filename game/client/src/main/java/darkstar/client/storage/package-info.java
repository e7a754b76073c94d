/** What the game remembers between launches, saves aside. */
@NullMarked
package darkstar.client.storage;

import org.jspecify.annotations.NullMarked;
