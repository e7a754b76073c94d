/** Draws a pattern's bullets and lasers, and marks those that are on course to hit. */
@NullMarked
package darkstar.client.scene.bullets;

import org.jspecify.annotations.NullMarked;
