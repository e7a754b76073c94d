/**
 * Trials: authored puzzles for one ship. An <em>attempt</em> is a match of one turn, which is won once every target is broken and any
 * barrage has passed. A target is a rock with one more component, so that every weapon, blast and orbit works on it unchanged.
 */
@NullMarked
package darkstar.core.trial;

import org.jspecify.annotations.NullMarked;
