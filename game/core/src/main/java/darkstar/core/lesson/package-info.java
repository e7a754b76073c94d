/**
 * The lessons: each is a duel with its own rules and start, and a list of goals that watch it. The goals only read the match,
 * so a lesson plays exactly as a duel does.
 */
@NullMarked
package darkstar.core.lesson;

import org.jspecify.annotations.NullMarked;
