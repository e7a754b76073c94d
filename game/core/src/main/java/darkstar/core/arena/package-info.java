/**
 * Arenas: how a plan becomes a layout that a person can solve, and a layout becomes entities.
 *
 * <p>A <em>plan</em> is what an arena's file says. A <em>layout</em> is one seeded placing of its ships and bodies, and lasts
 * until the next pulse. A <em>route</em> is a way for a shell to get from one ship to the other. Every search counts its steps
 * and never reads a clock, so a seed deals the same layouts everywhere.
 */
@NullMarked
package darkstar.core.arena;

import org.jspecify.annotations.NullMarked;
