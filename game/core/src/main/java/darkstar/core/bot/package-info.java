/**
 * Computer pilots. A bot sees what a player could see and answers with the same commands. Its choices depend only on the
 * match as it stands, so a match with bots repeats from its seed and resumes at any point.
 */
@NullMarked
package darkstar.core.bot;

import org.jspecify.annotations.NullMarked;
