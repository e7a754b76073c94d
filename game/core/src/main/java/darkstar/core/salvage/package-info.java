/** The economy: rocks break into scrap, ships collect it, and the shop spends it. */
@NullMarked
package darkstar.core.salvage;

import org.jspecify.annotations.NullMarked;
