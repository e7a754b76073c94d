/** What bots' matches say about the game: one {@link darkstar.core.balance.MatchReport} at a time, summed up, and held to targets. */
@NullMarked
package darkstar.core.balance;

import org.jspecify.annotations.NullMarked;
