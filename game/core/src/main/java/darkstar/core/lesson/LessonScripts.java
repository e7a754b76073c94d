package darkstar.core.lesson;

import darkstar.core.ballistics.FlightPath;
import darkstar.core.content.BodyKind;
import darkstar.core.match.Event;
import darkstar.core.match.Match;
import darkstar.core.state.CelestialBody;
import darkstar.core.state.Pilot;
import darkstar.core.state.Rock;
import darkstar.core.state.Scrap;
import darkstar.core.state.ShotRecord;
import darkstar.core.state.Side;
import darkstar.core.state.TurnRecap;
import darkstar.danmaku.math.Trig;
import darkstar.danmaku.math.Vec3;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What each lesson says, and what it checks. */
public final class LessonScripts {
    /** A ship is at a beacon when it is this near. */
    public static final float ARRIVED = 6.5f;

    /** A shell has passed a planet closely if it came this near to its surface. */
    private static final float CLOSE_PASS = 25;

    private LessonScripts() {}

    public static List<LessonStep> of(Lesson lesson, Match match) {
        Pilot start = match.pilot(Side.P1);
        return switch (lesson) {
            case FLY -> fly(start).stream().map(LessonStep::withinTheTurn).toList();
            case BEND ->
                bend().stream().map(step -> step.needingShots().withinTheTurn()).toList();
            case MINE -> mine().stream().map(LessonStep::withinTheTurn).toList();
            case PULSE -> pulse();
            case DODGE -> dodge().stream().map(LessonStep::withinTheTurn).toList();
            case BODIES ->
                bodies().stream()
                        .map(step -> step.needingShots().withinTheTurn())
                        .toList();
            case WEAPONS ->
                WeaponsLesson.of(match.setup().mode().weapons()).steps().stream()
                        .map(step -> step.needingShots().withinTheTurn())
                        .toList();
            case DUEL ->
                List.of(LessonStep.of(
                        "Three shots a turn. Load your weapons with {next_weapon}, and when you have fired, end your turn with {confirm}.",
                        lessonProgress -> lessonProgress.match().pilot(Side.P2).hull() == 0));
        };
    }

    private static List<LessonStep> fly(Pilot start) {
        Vec3 ahead = Vec3.towards(start.aim().yaw(), 0);
        Vec3 first = start.position().plus(ahead, 20);
        Vec3 second = first.plus(ahead, -3).plus(ahead.right(), 15);
        return List.of(
                flyTo(first, "Hold {forward} to fly to the ring. {backward} flies back."),
                flyTo(second, "{left} and {right} slide sideways. Your fuel, at the top left, goes by distance."),
                flyTo(
                        second.plus(ahead.right(), -3).plus(Vec3.UP, 14),
                        "{rise} rises and {sink} sinks. Hold Focus, {focus}, to go slowly."),
                LessonStep.of(
                        "The world moves only while you do. Hold {wait} to let time run, which costs no fuel.",
                        lessonProgress -> lessonProgress.ticksInStep() > 90));
    }

    private static LessonStep flyTo(Vec3 place, String text) {
        return LessonStep.of(
                        text,
                        lessonProgress -> lessonProgress.pupil().position().distance(place) < ARRIVED)
                .marking(match -> Optional.of(place))
                .needingFuel();
    }

    private static List<LessonStep> bend() {
        return List.of(
                LessonStep.of(
                        "Your target is behind the star, which pulls on every shell. Fire with {fire}, and watch it curve.",
                        lessonProgress -> !lessonProgress.pupil().trails().isEmpty()),
                LessonStep.of(
                        "The green line says what to try. Turn with {aim_left} {aim_right}, and set the power with {power_down}"
                                + " {power_up}, until the arc on the map leads to the target. A near miss bursts, and hurts too.",
                        lessonProgress -> lessonProgress.pupil().tally().hits() >= 1),
                LessonStep.of(
                        "Only a direct hit deals it all, and that knocks a ship aside. Correct a little, with {aim_up}"
                                + " {aim_down} too, until you have taken 20 hull.",
                        lessonProgress -> lessonProgress.pupil().tally().damage() >= 20));
    }

    private static List<LessonStep> mine() {
        return List.of(
                LessonStep.of(
                                "Small rocks hold scrap. Aim at one with {aim_left} {aim_right} {aim_up} {aim_down} until the"
                                        + " arc ends on it in a white bullseye, and fire with {fire}.",
                                lessonProgress -> lessonProgress.saw(Event.RockBroke.class, rock -> rock.scrap() > 0))
                        .marking(match ->
                                nearest(match, match.field().rocks().stream().map(Rock::position)))
                        .needingShots(),
                LessonStep.of(
                                "Fly close with {forward}, {rise} and {sink}, and your ship draws the scrap in.",
                                lessonProgress -> lessonProgress.pupil().tally().salvage() >= 30)
                        .marking(match ->
                                nearest(match, match.field().scrap().stream().map(Scrap::position)))
                        .needingFuel(),
                LessonStep.of(
                        "Open the shop with {shop}, and buy something. It costs no time.",
                        lessonProgress -> lessonProgress.saw(Event.Bought.class, bought -> true)));
    }

    private static Optional<Vec3> nearest(Match match, Stream<Vec3> places) {
        return places.min(Comparator.comparingDouble(match.pilot(Side.P1).position()::distance));
    }

    private static List<LessonStep> pulse() {
        return List.of(
                LessonStep.of(
                        "The star pulses every few turns, and the top of the screen counts down. End your turn with"
                                + " {confirm} to see it.",
                        lessonProgress -> sawPulse(lessonProgress, TurnRecap.Pulse.TIMED)),
                LessonStep.of(
                        "Both ships lost hull, got a full tank, and were dragged closer. A shell that falls in sets one off"
                                + " early: turn to the star with {aim_left} {aim_right}, and fire with {fire}.",
                        lessonProgress -> sawPulse(lessonProgress, TurnRecap.Pulse.SHOT)));
    }

    private static boolean sawPulse(LessonProgress lessonProgress, TurnRecap.Pulse kind) {
        return lessonProgress.saw(
                Event.TurnEnded.class, turn -> turn.next().recap().pulse() == kind);
    }

    private static List<LessonStep> dodge() {
        Predicate<LessonProgress> hitTwice =
                lessonProgress -> lessonProgress.pupil().tally().bulletDamage()
                        > lessonProgress.match().setup().rules().barrage().damage();
        return List.of(
                LessonStep.of(
                                "Four walls are coming, but only as you move. Slide with {left} {right} {rise} {sink} until the"
                                        + " red × turns to a green + in the hole, then hold {wait} to pass through.",
                                lessonProgress -> lessonProgress.saw(Event.BarrageOpened.class, opened -> true)
                                        && !lessonProgress.match().field().isUnderFire()
                                        && !hitTwice.test(lessonProgress))
                        .unless(
                                hitTwice,
                                "Two hits. Let go of {wait} as each wall passes, and line up with the next hole."),
                LessonStep.of(
                                "Now plant one. Load it with {weapon_2}, and fire it round the star with {fire}. It only has to"
                                        + " come near.",
                                lessonProgress -> !lessonProgress
                                        .match()
                                        .pilot(Side.P2)
                                        .carriers()
                                        .isEmpty())
                        .unless(
                                lessonProgress ->
                                        lessonProgress.pupil().barrages().isEmpty()
                                                && !lessonProgress.match().isBusy(),
                                "Every barrage went astray."));
    }

    private static List<LessonStep> bodies() {
        return List.of(
                LessonStep.of(
                                "A planet pulls on shells, as the star does. Turn with {aim_left} until the arc just misses this"
                                        + " one, and fire with {fire}.",
                                LessonScripts::passedThePlanet)
                        .marking(match ->
                                Optional.of(first(BodyKind.PLANET, match).position())),
                LessonStep.of(
                                "Aim at a body, or point at it with the mouse, to read what it does. Turn to the ice world with"
                                        + " {aim_right}, and bounce a shell off it.",
                                lessonProgress -> lessonProgress.saw(Event.Deflected.class, shell -> !shell.jumped()))
                        .marking(match ->
                                Optional.of(first(BodyKind.ICE_WORLD, match).position())),
                LessonStep.of(
                                "Press {tactical} to see it all from above, where a click aims too. Fire into the wormhole, and"
                                        + " see where the shell comes out.",
                                LessonScripts::firedIntoTheWormhole)
                        .marking(match ->
                                Optional.of(first(BodyKind.WORMHOLE, match).position())),
                LessonStep.of(
                        "The far mouth is near your target. Hit it twice, by following the green advice after each miss."
                                + " {recall_aim} brings back an earlier aim.",
                        lessonProgress -> lessonProgress.pupil().tally().hits() >= 2));
    }

    private static CelestialBody first(BodyKind kind, Match match) {
        return match.field().bodies().stream()
                .filter(body -> body.kind() == kind)
                .findFirst()
                .orElseThrow();
    }

    private static boolean passedThePlanet(LessonProgress lessonProgress) {
        Match match = lessonProgress.match();
        CelestialBody planet = first(BodyKind.PLANET, match);
        return lessonProgress.pupil().trails().stream()
                .filter(shot -> shot.ending() != ShotRecord.Ending.BODY)
                .map(shot -> pathOf(shot, match))
                .flatMap(path -> path.points().stream())
                .anyMatch(point -> point.distance(planet.position()) < planet.radius() + CLOSE_PASS);
    }

    /** A shell that the ice threw back into the wormhole does not count, since it is no start for the next step. */
    private static boolean firedIntoTheWormhole(LessonProgress lessonProgress) {
        Match match = lessonProgress.match();
        Vec3 mouth = first(BodyKind.WORMHOLE, match).position();
        return lessonProgress.pupil().trails().stream()
                .anyMatch(shot ->
                        shot.aim().direction().dot(mouth.minus(shot.origin()).unitOr(Vec3.UP)) > Trig.cos(45)
                                && !pathOf(shot, match).jumps().isEmpty());
    }

    private static FlightPath pathOf(ShotRecord shot, Match match) {
        return match.field().gravity().pathOf(shot, match.loadout(Side.P1).shellRadius());
    }
}
