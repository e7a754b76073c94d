/**
 * A small entity component system that keeps its data in primitive columns.
 *
 * <p>A {@link darkstar.ecs.Field} names one {@code float}, {@code int} or entity, and a {@link darkstar.ecs.Component} is a
 * group of fields. Both are immutable descriptions, meant to be constants that any number of worlds share. An
 * <em>entity</em> is a {@code long} handle. Entities with the same components are the rows of one {@link
 * darkstar.ecs.Table}, which has an array for each field, so a system is a plain loop over arrays.
 *
 * <p>Spawning, destroying, adding and removing are <em>structural</em> changes: they move rows. They happen at once,
 * except while a {@link darkstar.ecs.Schedule} runs a system. Then they wait until that system returns, so that its
 * rows and arrays hold still.
 *
 * <p>The same calls always give the same order of tables and rows. That order is not the order of spawning, since a
 * removal fills its gap with the table's last row.
 *
 * <p>A world belongs to one thread, though a system may share a loop over a table's arrays with a {@link darkstar.ecs.Crew}. Once its tables have grown to their working size, it allocates nothing.
 */
@NullMarked
package darkstar.ecs;

import org.jspecify.annotations.NullMarked;
