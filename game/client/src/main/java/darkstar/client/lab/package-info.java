/** The Pattern Lab: one pattern at a time in empty space, to be turned, scrubbed and flown through. */
@NullMarked
package darkstar.client.lab;

import org.jspecify.annotations.NullMarked;
