/** The Pattern Lab, with one pattern at a time in empty space, and the Weapon Lab, with one weapon at a time in an arena. */
@NullMarked
package darkstar.client.lab;

import org.jspecify.annotations.NullMarked;
