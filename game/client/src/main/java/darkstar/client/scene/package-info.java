/**
 * A match in 3D. {@link darkstar.client.scene.Scene} is its face, and {@link darkstar.client.scene.camera.CameraDirector} decides where to
 * look from.
 *
 * <p>The picture only reads. Bodies are drawn from the match's columns each frame, so any moment can be shown cold. Events add
 * decoration on top, which runs on real time and never feeds back. Distances are world units, and times are seconds.
 */
@NullMarked
package darkstar.client.scene;

import org.jspecify.annotations.NullMarked;
