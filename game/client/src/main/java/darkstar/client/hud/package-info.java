/**
 * What is written over the match: the pilots' figures, the star's countdown, the gun, markers, a map and news. It reads the
 * match and changes nothing; a click on a prompt only presses that prompt's action.
 */
@NullMarked
package darkstar.client.hud;

import org.jspecify.annotations.NullMarked;
