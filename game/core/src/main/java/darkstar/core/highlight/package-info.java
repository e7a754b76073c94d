/**
 * Finds what is worth telling again in a match. A <em>moment</em> is a stretch of one turn, with a title and a score. The
 * <em>highlights</em> are a match's best moments, and its <em>awards</em> go to the most extreme moment of each sort.
 *
 * <p>Everything here only listens to a match, and is worked out afresh from its commands, so a save holds none of it. Ticks are
 * counted from the start of their turn.
 */
@NullMarked
package darkstar.core.highlight;

import org.jspecify.annotations.NullMarked;
