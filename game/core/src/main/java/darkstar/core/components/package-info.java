/**
 * The components that a match's entities are made of, beside {@link darkstar.danmaku.Body}, which each of them has.
 * {@code docs/programmers/architecture.md} lists which entity has which.
 *
 * <p>A component is only data. Distances are world units, times are ticks, and a flag is 0 or 1. A new body or weapon is
 * a new mix of components, and only a new behaviour needs a new system.
 */
@NullMarked
package darkstar.core.components;

import org.jspecify.annotations.NullMarked;
