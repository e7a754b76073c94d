/** Draws the star and its pulses, other massive bodies, rocks and scrap. */
@NullMarked
package darkstar.client.scene.bodies;

import org.jspecify.annotations.NullMarked;
