package darkstar.core.lesson;

import darkstar.core.match.Match;
import darkstar.danmaku.math.Vec3;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * One goal of a lesson.
 *
 * @param text what to tell the pupil; an action's name in braces stands for its key
 * @param beacon a place to mark, if any
 * @param setback what has put the goal out of reach, if anything has
 */
public record LessonStep(
        String text,
        Predicate<LessonProgress> goal,
        Function<Match, Optional<Vec3>> beacon,
        Function<LessonProgress, Optional<String>> setback) {

    static LessonStep of(String text, Predicate<LessonProgress> goal) {
        return new LessonStep(text, goal, match -> Optional.empty(), lessonProgress -> Optional.empty());
    }

    LessonStep marking(Function<Match, Optional<Vec3>> place) {
        return new LessonStep(text, goal, place, setback);
    }

    LessonStep unless(Predicate<LessonProgress> happened, String why) {
        return new LessonStep(
                text,
                goal,
                beacon,
                lessonProgress -> setback.apply(lessonProgress)
                        .or(() -> happened.test(lessonProgress) ? Optional.of(why) : Optional.empty()));
    }

    LessonStep needingFuel() {
        return unless(
                lessonProgress -> lessonProgress.pupil().fuel() <= 0,
                "The tank is empty, and only a pulse would fill it.");
    }

    LessonStep needingShots() {
        return unless(
                lessonProgress -> lessonProgress.match().shotsLeft() == 0
                        && !lessonProgress.match().isBusy(),
                "That was the last of the shots.");
    }

    LessonStep withinTheTurn() {
        return unless(lessonProgress -> lessonProgress.match().keyframe().turn() > 1, "That ended your turn.");
    }
}
