/** The trials' screens: the cube of faces, an attempt, and the ending. A host decides what an attempt counts for. */
@NullMarked
package darkstar.client.trial;

import org.jspecify.annotations.NullMarked;
