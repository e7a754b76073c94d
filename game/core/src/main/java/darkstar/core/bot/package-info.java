/**
 * Computer pilots. A bot sees what a player could see and answers with the same commands. Its choices depend only on the
 * match as it stands, so a match with bots repeats from its seed and resumes at any point.
 *
 * <p>A {@code DuelBot} is a list of tactics in order of priority, and a {@code BotSkill} says how it errs. No bot plays a
 * match ahead, so none can see a future random draw: it simulates only its own shells and the bullets in sight.
 */
@NullMarked
package darkstar.core.bot;

import org.jspecify.annotations.NullMarked;
