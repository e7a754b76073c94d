/**
 * The simulation. {@link darkstar.core.match.Match} is its face: commands go in, and events and read-only views come
 * out.
 *
 * <p>Each turn is played in a fresh entity world, built from a keyframe and folded into the next. So a restored match
 * cannot differ from the one that wrote the keyframe, and what happens between turns (a pulse) is a plain function of
 * values. {@code DuelTurn} and {@code StageTurn} list the systems of a tick.
 *
 * <p>The world moves only while a command lasts, 60 ticks to the second. Rules are in units and seconds, and columns in
 * units and ticks. Nothing here may use a clock, hash order, or {@code Math}'s trigonometry and powers. A change that
 * alters any result must raise {@link darkstar.core.match.Match#SIMULATION}.
 */
@NullMarked
package darkstar.core.match;

import org.jspecify.annotations.NullMarked;
