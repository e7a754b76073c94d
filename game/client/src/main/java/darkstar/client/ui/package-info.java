/**
 * The look and the widgets that all screens share. They are immediate: a screen describes itself every frame, and a widget reports what was done to it.
 *
 * <p>Layout is in units that scale with the window, which is always at least 1200 by 720 of them.
 */
@NullMarked
package darkstar.client.ui;

import org.jspecify.annotations.NullMarked;
