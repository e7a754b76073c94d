/** Bullets in a match: when barrages and flares open, and what their bullets do to the active ship. */
@NullMarked
package darkstar.core.barrage;

import org.jspecify.annotations.NullMarked;
