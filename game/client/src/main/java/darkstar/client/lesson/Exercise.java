package darkstar.client.lesson;

import darkstar.core.match.Match;
import darkstar.danmaku.math.Vec3;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * One thing to be done.
 *
 * @param text as {@link darkstar.client.ui.Prose}
 * @param beacon a place to mark, if any
 * @param setback what has put it out of reach, if anything has
 */
record Exercise(
        String text,
        Predicate<Tutor> goal,
        Function<Match, Optional<Vec3>> beacon,
        Function<Tutor, Optional<String>> setback) {

    static Exercise of(String text, Predicate<Tutor> goal) {
        return new Exercise(text, goal, match -> Optional.empty(), tutor -> Optional.empty());
    }

    Exercise marking(Function<Match, Optional<Vec3>> place) {
        return new Exercise(text, goal, place, setback);
    }

    Exercise unless(Predicate<Tutor> happened, String why) {
        return new Exercise(
                text,
                goal,
                beacon,
                tutor -> setback.apply(tutor).or(() -> happened.test(tutor) ? Optional.of(why) : Optional.empty()));
    }

    Exercise needingFuel() {
        return unless(tutor -> tutor.pupil().fuel() <= 0, "The tank is empty, and only a pulse would fill it.");
    }

    Exercise needingShots() {
        return unless(
                tutor -> tutor.match().shotsLeft() == 0 && !tutor.match().isBusy(), "That was the last of the shots.");
    }

    Exercise withinTheTurn() {
        return unless(tutor -> tutor.match().keyframe().turn() > 1, "That ended your turn.");
    }
}
