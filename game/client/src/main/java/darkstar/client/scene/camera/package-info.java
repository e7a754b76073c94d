/** Places the camera. Angles are degrees, and times are real seconds. */
@NullMarked
package darkstar.client.scene.camera;

import org.jspecify.annotations.NullMarked;
