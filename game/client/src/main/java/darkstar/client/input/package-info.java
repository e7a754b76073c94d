/** Turns keys, gamepads and the mouse into named actions, once a frame. Nothing outside this package knows a key code. */
@NullMarked
package darkstar.client.input;

import org.jspecify.annotations.NullMarked;
