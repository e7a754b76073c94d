package darkstar.client.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import darkstar.client.input.Action;
import darkstar.core.advice.AimChange;
import darkstar.core.advice.MissAdvice;
import darkstar.core.bot.AimSolver;
import darkstar.core.bot.Bot;
import darkstar.core.content.Content;
import darkstar.core.lesson.Lesson;
import darkstar.core.lesson.LessonProgress;
import darkstar.core.lesson.LessonScripts;
import darkstar.core.match.Command;
import darkstar.core.match.Match;
import darkstar.core.match.Phase;
import darkstar.core.rules.Rules;
import darkstar.core.save.Session;
import darkstar.core.state.Aim;
import darkstar.core.state.Pilot;
import darkstar.core.state.ShotRecord;
import darkstar.core.state.Side;
import darkstar.core.state.Upgrade;
import darkstar.danmaku.math.Vec3;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Each lesson is done as its words say, through the commands that the keys give. */
class LessonTest {
    private static final Content CONTENT = Content.builtIn();

    private static LessonProgress begin(Lesson lesson) {
        Match match = Session.unsaved(lesson.opening(CONTENT)).match();
        LessonProgress lessonProgress = new LessonProgress(match, LessonScripts.of(lesson, match));
        match.play(new Command.Begin());
        lessonProgress.check();
        return lessonProgress;
    }

    private static Command pupil(Lesson lesson, LessonProgress lessonProgress) {
        Match match = lessonProgress.match();
        Vec3 ship = lessonProgress.pupil().position();
        Optional<Vec3> beacon = lessonProgress.step().orElseThrow().beacon().apply(match);
        Vec3 rival = match.pilot(Side.P2).position();
        Function<Vec3, Aim> at = target -> AimSolver.at(match, target)
                .bestAim(100, 1, match.setup().rules().shell());
        Supplier<Command> fly =
                () -> new Command.Fly(beacon.orElseThrow().minus(ship).unitOr(Vec3.UP), 10);
        int step = lessonProgress.stepsDone();
        return switch (lesson) {
            case FLY -> beacon.isPresent() ? fly.get() : new Command.Wait(10);
            case BEND -> new Command.Fire(at.apply(rival), null);
            case MINE ->
                step == 0
                        ? new Command.Fire(at.apply(beacon.orElseThrow()), null)
                        : step == 1 ? fly.get() : new Command.Buy(Upgrade.CALIBRE);
            case PULSE -> step == 0 ? new Command.EndTurn() : new Command.Fire(at.apply(Vec3.ZERO), null);
            case DODGE -> step == 0 ? Bot.ace().decide(match) : new Command.Fire(at.apply(rival), "gates");
            case BODIES -> new Command.Fire(amongBodies(match, step, beacon), null);
            case WEAPONS -> withWeapons(match, step, at.apply(beacon.orElse(rival)));
            case DUEL -> Bot.veteran().decide(match);
        };
    }

    /** Each step's weapon is on the next number key, and the press comes as the shell nears the target. */
    private static Command withWeapons(Match match, int step, Aim aim) {
        if (match.awaitsPress()) {
            float gap = match.field()
                    .shells()
                    .get(0)
                    .position()
                    .distance(match.pilot(Side.P2).position());
            return gap < 20 ? new Command.Press() : new Command.Coast(1);
        }
        return new Command.Fire(
                aim,
                null,
                step == 2 ? null : match.weapons().get(Math.min(step, 2)).id());
    }

    /** With no solver: by eye at the ring, or a little beside it, and at the end by the advice alone. */
    private static Aim amongBodies(Match match, int step, Optional<Vec3> beacon) {
        Pilot pupil = match.pilot(Side.P1);
        if (beacon.isPresent()) {
            return new Aim(
                    beacon.get().minus(pupil.position()).bearing() + (step == 0 ? -3 : 0),
                    0,
                    pupil.aim().power());
        }
        return advised(match, pupil.aim());
    }

    private static Aim advised(Match match, Aim missed) {
        Rules.Shell rules = match.setup().rules().shell();
        Aim aim = missed;
        for (AimChange change : MissAdvice.on(missed, false, match).changes()) {
            aim = change.applyTo(aim, 1, rules);
        }
        return aim;
    }

    @Test
    void fromAnyLevelShotIntoTheWormholeTheAdviceLeadsToAHitWithinFour() {
        Match match = begin(Lesson.BODIES).match();
        Aim start = match.pilot(Side.P1).aim();
        List<Aim> entering = IntStream.range(-90, 90)
                .mapToObj(half -> new Aim(2 * half, 0, start.power()))
                .filter(aim ->
                        !match.field().forecast(aim, false).path().jumps().isEmpty())
                .filter(aim -> match.field().forecast(aim, false).path().jumps().get(0) < 60)
                .toList();
        assertThat(entering).hasSizeGreaterThan(6);
        for (Aim first : entering) {
            assertThat(Stream.iterate(first, aim -> advised(match, aim))
                            .limit(5)
                            .map(aim ->
                                    match.field().forecast(aim, false).shot().ending()))
                    .as("from %s", first)
                    .contains(ShotRecord.Ending.HIT);
        }
    }

    @ParameterizedTest
    @EnumSource(Lesson.class)
    void doingWhatItSaysPassesIt(Lesson lesson) {
        LessonProgress lessonProgress = begin(lesson);
        Match match = lessonProgress.match();
        assertThat(lessonProgress.stepsDone()).isZero();
        for (int commands = 0; lessonProgress.step().isPresent() && commands < 300; commands++) {
            boolean pupilsGo = match.active() == Side.P1 && match.phase() == Phase.ACTING;
            assertThat(match.play(
                            pupilsGo
                                    ? pupil(lesson, lessonProgress)
                                    : lesson.rival().decide(match)))
                    .isEmpty();
            lessonProgress.check();
        }
        assertThat(lessonProgress.setback()).isEmpty();
        assertThat(lessonProgress.isPassed()).isTrue();
    }

    @ParameterizedTest
    @EnumSource(Lesson.class)
    void onlyEndingTurnsNeverPassesItAndLeavesNobodyStuck(Lesson lesson) {
        LessonProgress lessonProgress = begin(lesson);
        Match match = lessonProgress.match();
        while (lessonProgress.step().isPresent()) {
            boolean pupilsGo = match.active() == Side.P1 && match.phase() == Phase.ACTING;
            assertThat(match.play(
                            pupilsGo ? new Command.EndTurn() : lesson.rival().decide(match)))
                    .isEmpty();
            lessonProgress.check();
        }
        assertThat(lessonProgress.isPassed()).isFalse();
        assertThat(lessonProgress.setback()).isPresent();
    }

    @ParameterizedTest
    @EnumSource(Lesson.class)
    void everyKeyThatItNamesIsAnAction(Lesson lesson) {
        List<String> named = LessonScripts.of(lesson, begin(lesson).match()).stream()
                .flatMap(step -> java.util.regex.Pattern.compile("\\{(\\w+)}")
                        .matcher(step.text())
                        .results())
                .map(name -> name.group(1).toUpperCase(Locale.ROOT))
                .toList();
        assertThat(named)
                .isNotEmpty()
                .isSubsetOf(Stream.of(Action.values()).map(Action::name).toList());
    }
}
