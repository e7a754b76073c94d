/**
 * The heads-up display over a match: the pilots' figures, the star's countdown, the gun, labels, a map and news. {@link
 * darkstar.client.hud.Hud} places the panels, and each of the other classes builds one. The display reads the match and
 * changes nothing; a click on a prompt only presses that prompt's action.
 */
@NullMarked
package darkstar.client.hud;

import org.jspecify.annotations.NullMarked;
