/**
 * A live match: this package turns actions into commands, gives the match its ticks as real time passes, and shows the
 * dialogs that surround a turn.
 */
@NullMarked
package darkstar.client.play;

import org.jspecify.annotations.NullMarked;
