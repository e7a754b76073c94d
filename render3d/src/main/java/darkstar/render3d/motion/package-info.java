/**
 * Things that change smoothly: easing curves, tweened transforms and cameras. Times are seconds. All of it is plain
 * arithmetic on mutable values, with no OpenGL.
 */
@NullMarked
package darkstar.render3d.motion;

import org.jspecify.annotations.NullMarked;
