/**
 * A live match: it turns actions into commands, gives the match its ticks as real time passes, and shows the dialogues that
 * surround a turn.
 */
@NullMarked
package darkstar.client.play;

import org.jspecify.annotations.NullMarked;
