/** The running program: its window and loop, its folders and its log. */
@NullMarked
package darkstar.client.app;

import org.jspecify.annotations.NullMarked;
