/** The people who play: their profiles, the record of each pair, and the setup that they last used. */
@NullMarked
package darkstar.client.pilots;

import org.jspecify.annotations.NullMarked;
