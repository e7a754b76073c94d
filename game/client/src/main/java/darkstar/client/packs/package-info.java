/** Which of the installed packs the game uses. A pack is checked whole before any of it is used, and a broken one is skipped. */
@NullMarked
package darkstar.client.packs;

import org.jspecify.annotations.NullMarked;
