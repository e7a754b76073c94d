/**
 * Shapes and text over the picture, through NanoVG. Places are in the caller's own units from the top left, and colours are
 * {@code 0xAARRGGBB}. A canvas owns its fonts.
 */
@NullMarked
package darkstar.render3d.canvas;

import org.jspecify.annotations.NullMarked;
