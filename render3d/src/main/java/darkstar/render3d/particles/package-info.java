/**
 * Specks that only decorate. Each system holds a fixed number, moves them by seconds, and adds them to a batch of sprites.
 * A full system drops new particles rather than growing.
 */
@NullMarked
package darkstar.render3d.particles;

import org.jspecify.annotations.NullMarked;
