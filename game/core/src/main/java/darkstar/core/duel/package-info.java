/** The mode in which two pilots take turns round the star. {@code DuelTurn} lists its systems. */
@NullMarked
package darkstar.core.duel;

import org.jspecify.annotations.NullMarked;
