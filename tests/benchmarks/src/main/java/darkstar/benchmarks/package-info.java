/**
 * The engine beside its peers. Each comparison gives every contestant the same work, checks that they agree on the result, and
 * only then times them. {@code docs/programmers/performance.md} has the method and the figures.
 */
@NullMarked
package darkstar.benchmarks;

import org.jspecify.annotations.NullMarked;
