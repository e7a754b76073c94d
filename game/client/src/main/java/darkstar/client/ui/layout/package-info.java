/**
 * Places things on screen by rows and columns. A screen builds a tree of {@link darkstar.client.ui.layout.Element}s in
 * every frame, draws it once, and throws it away. The tree is measured before it is drawn, so a panel fits its content
 * from its first frame. Sizes are in the interface's units. This package does arithmetic only, and needs no canvas.
 */
@NullMarked
package darkstar.client.ui.layout;

import org.jspecify.annotations.NullMarked;
