/**
 * Draws a match in 3D. {@link darkstar.client.scene.Scene} is the entry point, and
 * {@link darkstar.client.scene.camera.CameraDirector} decides where to look from.
 *
 * <p>The scene only reads the match. Bodies are drawn from its columns each frame, so any tick can be shown without the
 * earlier ones. Events add effects on top, which run on real time and never feed back. Distances are world units, and times
 * are seconds.
 */
@NullMarked
package darkstar.client.scene;

import org.jspecify.annotations.NullMarked;
