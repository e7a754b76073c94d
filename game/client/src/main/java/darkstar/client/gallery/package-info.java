/**
 * Pictures of every screen and of a match's key moments. They come from the real game, worked by its own actions with no
 * window, so they show just what a player would see. Time is counted in frames, and does not depend on the machine.
 */
@NullMarked
package darkstar.client.gallery;

import org.jspecify.annotations.NullMarked;
