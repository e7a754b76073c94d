/**
 * The six lessons. A {@link darkstar.core.lesson.Lesson} is a real match under gentle rules, with steps to be done in it.
 * A {@link darkstar.core.lesson.LessonProgress} checks them against the match alone, so a lesson can be played with no window.
 */
@NullMarked
package darkstar.client.lesson;

import org.jspecify.annotations.NullMarked;
