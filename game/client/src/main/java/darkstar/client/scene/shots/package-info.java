/** Draws shells, the devices that they leave, the aim preview and old trails. Every path comes from the match's ballistics. */
@NullMarked
package darkstar.client.scene.shots;

import org.jspecify.annotations.NullMarked;
