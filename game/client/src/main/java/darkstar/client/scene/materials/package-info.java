/** The materials, batches and models that several views share. The renderer owns their GPU memory. */
@NullMarked
package darkstar.client.scene.materials;

import org.jspecify.annotations.NullMarked;
