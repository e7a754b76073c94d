/** Advice after a miss. It comes from the match's own ballistics, so it holds in any arena and under any rules. */
@NullMarked
package darkstar.core.advice;

import org.jspecify.annotations.NullMarked;
