/**
 * Watching a recording. A {@link darkstar.client.replay.ReplayPlayer} plays one into the scene, for the viewer, the result screen
 * and exports alike. Nothing here writes to a save. A turn's <em>index</em> is its place among the recording's turns, which
 * is one less than its number unless the file is damaged.
 */
@NullMarked
package darkstar.client.replay;

import org.jspecify.annotations.NullMarked;
