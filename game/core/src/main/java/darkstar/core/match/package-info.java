/**
 * The entry point of the simulation. Commands go into a {@link darkstar.core.match.Match}, and events and a read-only view
 * come out. A {@link darkstar.core.match.Mode} says what is being played, and this package knows no particular mode.
 *
 * <p>Each turn is played in a fresh entity world, built from a keyframe and folded into the next. So a restored match
 * cannot differ from the one that wrote the keyframe, and what happens between turns (a pulse) is a plain function of
 * values. {@code DuelTurn} and {@code StageWaveTurn} list the systems of a tick.
 *
 * <p>The world moves only while a command lasts, 60 ticks to the second. Rules are in units and seconds, and columns in
 * units and ticks. The simulation may not use a clock, hash order, or {@code Math}'s trigonometry and powers. New behaviour
 * is switched on by the setup, so that old saves play as they did.
 */
@NullMarked
package darkstar.core.match;

import org.jspecify.annotations.NullMarked;
