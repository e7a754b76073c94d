/** The state that every view draws from: the match between two ticks, the animation of a pulse, and shake and slow motion. */
@NullMarked
package darkstar.client.scene.display;

import org.jspecify.annotations.NullMarked;
