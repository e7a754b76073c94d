/**
 * How shells fly. Nothing outside this package integrates an arc.
 *
 * <p>{@link darkstar.core.ballistics.Ballistics} is the systems that move shells in a world. The match runs them, and a
 * {@link darkstar.core.ballistics.Forecaster} runs the same ones on a copy, so a forecast equals the flight. A {@link
 * darkstar.core.ballistics.FixedBodyForecaster} answers cheaper questions, about the fixed bodies alone, with the same {@code Arc}.
 *
 * <p>Distances are world units and times are ticks. Attractors hold still within a turn.
 */
@NullMarked
package darkstar.core.ballistics;

import org.jspecify.annotations.NullMarked;
