/** What players set for themselves, and the panel that sets it. No setting changes the result of a match. */
@NullMarked
package darkstar.client.settings;

import org.jspecify.annotations.NullMarked;
