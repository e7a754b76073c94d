/** Flashes, sparks, debris and floating text. They are born from events, and never feed back into the match. */
@NullMarked
package darkstar.client.scene.effects;

import org.jspecify.annotations.NullMarked;
