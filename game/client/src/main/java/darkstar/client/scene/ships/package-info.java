/** Draws the ships, with their upgrades and engines. */
@NullMarked
package darkstar.client.scene.ships;

import org.jspecify.annotations.NullMarked;
