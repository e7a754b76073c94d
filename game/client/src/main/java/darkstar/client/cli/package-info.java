/**
 * The command line. Its names, flags, exit codes and JSON fields are a promise to scripts; see
 * {@code docs/programmers/command-line.md}.
 */
@NullMarked
package darkstar.client.cli;

import org.jspecify.annotations.NullMarked;
