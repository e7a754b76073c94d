/** Draws a recording to files, with no window. An export's time is counted in frames, so its pace does not depend on the machine. */
@NullMarked
package darkstar.client.export;

import org.jspecify.annotations.NullMarked;
