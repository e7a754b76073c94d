/** Choosing rules in the window: the choices in plain words, the full list, and how one set differs from another. */
@NullMarked
package darkstar.client.rules;

import org.jspecify.annotations.NullMarked;
