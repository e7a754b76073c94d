/** Draws what only a solo stage has. */
@NullMarked
package darkstar.client.scene.solo;

import org.jspecify.annotations.NullMarked;
