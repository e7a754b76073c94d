/** What is drawn behind and under the arena: the sky, far models and the gravity grid. */
@NullMarked
package darkstar.client.scene.sky;

import org.jspecify.annotations.NullMarked;
