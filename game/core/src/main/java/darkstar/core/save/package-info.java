/**
 * Saves, which are also replays. {@code docs/programmers/save-format.md} describes the file.
 *
 * <p>A {@link darkstar.core.save.Recording} is a save's contents, as an immutable value. A {@link
 * darkstar.core.save.Session} is a match that records itself as it is played, and owns its file's lock until it is closed.
 * A {@link darkstar.core.save.Playback} runs a recorded turn again, from that turn's own keyframe.
 */
@NullMarked
package darkstar.core.save;

import org.jspecify.annotations.NullMarked;
