/**
 * Measures game balance from bots' matches. Each gives a {@link darkstar.core.balance.MatchReport}, and the reports are
 * summed and compared with targets.
 */
@NullMarked
package darkstar.core.balance;

import org.jspecify.annotations.NullMarked;
