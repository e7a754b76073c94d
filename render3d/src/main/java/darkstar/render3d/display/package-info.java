/**
 * Somewhere to draw: an OpenGL 3.3 core context, in a {@link darkstar.render3d.display.Window} or {@link
 * darkstar.render3d.display.Headless}. Opening one makes it current on the calling thread, which must be the main thread
 * for a window. Close everything made with a context before the context itself.
 */
@NullMarked
package darkstar.render3d.display;

import org.jspecify.annotations.NullMarked;
