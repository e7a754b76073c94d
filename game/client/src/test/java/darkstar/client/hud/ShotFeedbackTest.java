package darkstar.client.hud;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import darkstar.client.input.Input;
import darkstar.client.scene.display.DisplayedMatch;
import darkstar.client.scene.display.ImpactFeedback;
import darkstar.client.scene.shots.AimGuideData;
import darkstar.client.scene.shots.PreviewedShot;
import darkstar.core.advice.MissAdvice;
import darkstar.core.ballistics.FlightPath;
import darkstar.core.content.Content;
import darkstar.core.content.Weapon;
import darkstar.core.match.Command;
import darkstar.core.match.Match;
import darkstar.core.rules.Rules;
import darkstar.core.state.Aim;
import darkstar.core.state.Pilot;
import darkstar.core.state.ShotRecord;
import darkstar.core.state.Side;
import darkstar.core.state.StarRelativeAim;
import darkstar.danmaku.math.Vec3;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the display says about shots and bodies. */
class ShotFeedbackTest {
    private final Match match = ArenaMatches.amongBodies();
    private final Rules.Shell rules = match.setup().rules().shell();
    private final LastShotAdvice advice = new LastShotAdvice();

    private static ShotRecord fire(Match match, Aim aim) {
        assertThat(match.play(new Command.Fire(aim, null))).isEmpty();
        List<ShotRecord> trails = match.pilot(match.active()).trails();
        return trails.get(trails.size() - 1);
    }

    private static DisplayedMatch displayed(Match match) {
        return new DisplayedMatch(match, ArenaMatches.PLAYERS, new ImpactFeedback());
    }

    private Aim ending(ShotRecord.Ending ending) {
        return ArenaMatches.aimWhere(match, shot -> shot.ending() == ending);
    }

    @ParameterizedTest
    @EnumSource(names = {"SPENT", "BODY", "STAR"})
    void aMissIsAdvisedOnUntilTheShipMoves(ShotRecord.Ending ending) {
        assertThat(advice.words(match)).isEmpty();
        Aim aim = ending(ending);
        fire(match, aim);
        String words = advice.words(match);
        assertThat(words).isEqualTo(MissAdvice.on(aim, false, match).words());

        match.play(new Command.TakeAim(new Aim(0, 5, 50)));
        match.play(new Command.Wait(30));
        assertThat(advice.words(match)).as("not worked out again").isSameAs(words);

        match.play(new Command.Fly(Vec3.UP, 30));
        assertThat(advice.words(match)).isEmpty();
    }

    @Test
    void aMissIsLabelledOnlyWhileItsDistanceIsTrue() {
        ShotRecord shot = fire(match, ArenaMatches.aimWhere(match, ShotReport::passedBy));
        Vec3 rival = match.pilot(match.active().rival()).position();
        Vec3 further = rival.plus(rival.minus(shot.miss().at()).unitOr(Vec3.UP), 5);

        assertThat(ShotReport.gapStillHolds(shot, rival)).isTrue();
        assertThat(ShotReport.gapStillHolds(shot, further)).isFalse();
    }

    @Test
    void theFirstHintIsForThePlainShellAlone() {
        Input input = new Input(key -> Optional.empty());
        Function<PreviewedShot, String> hint = loaded -> new HintLine()
                .advice(
                        input,
                        displayed(match),
                        new AimGuideData(
                                new Aim(0, 0, 50), FlightPath.NONE, false, false, List.of(), List.of(), false, loaded));
        Weapon lance = Content.builtIn().arsenal().weapons().stream()
                .filter(weapon -> weapon.id().equals("lance"))
                .findFirst()
                .orElseThrow();

        assertThat(hint.apply(new PreviewedShot(null, List.of(), null, 0))).contains("bends");
        assertThat(hint.apply(new PreviewedShot(lance, List.of(), null, 0))).isEmpty();
    }

    @Test
    void aHitGetsNoAdvice() {
        fire(match, ending(ShotRecord.Ending.HIT));
        assertThat(advice.words(match)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aFarRockInTheWayIsAdvisedOnButMiningIsNot(boolean far) {
        Match rocky = ArenaMatches.in("classic", ArenaMatches.classic()).match();
        rocky.play(new Command.Begin());
        fire(
                rocky,
                ArenaMatches.aimWhere(
                        rocky,
                        shot -> shot.ending() == ShotRecord.Ending.ROCK
                                && (far
                                        ? shot.end().distance(shot.origin()) > 100
                                        : shot.end().distance(shot.origin()) < 50)));
        assertThat(advice.words(rocky).isEmpty()).isEqualTo(!far);
    }

    @Test
    void theReportNamesTheBodyThatStoppedTheShot() {
        assertThat(ShotReport.of(fire(match, ending(ShotRecord.Ending.BODY)), match)
                        .headline())
                .isEqualTo("Stopped by Pebble");
    }

    @Test
    void earlierAimsComeBackNewestFirstAndGoRound() {
        Aim current = match.pilot(Side.P1).aim();
        assertThat(ShotLog.earlierAim(match.pilot(Side.P1), current, rules)).isEmpty();
        Aim first = new Aim(-20.3f, 40, 61);
        Aim second = new Aim(170, -35.5f, 90);
        List.of(first, second, second).forEach(aim -> fire(match, aim));
        assertThat(Stream.iterate(
                                current,
                                aim -> ShotLog.earlierAim(match.pilot(Side.P1), aim, rules)
                                        .orElseThrow())
                        .limit(4))
                .containsExactly(current, second, first, second);
    }

    @Test
    void afterFlyingAnEarlierAimHasTheFiguresOfTheLog() {
        Vec3 gun = match.pilot(Side.P1).position();
        ShotRecord shot = fire(match, new StarRelativeAim(-42.5f, 30, 60).from(gun, rules));
        assertThat(ShotLog.figures(shot)).isEqualTo("42.5° left, 30.0° up, power 60");

        match.play(new Command.Fly(gun.right(), 60));
        Pilot moved = match.pilot(Side.P1);
        Aim recalled = ShotLog.earlierAim(moved, moved.aim(), rules).orElseThrow();
        assertThat(recalled).isNotEqualTo(shot.aim());
        assertThat(StarRelativeAim.of(recalled, moved.position()).right()).isCloseTo(-42.5f, within(0.01f));
    }

    @Test
    void theChangeSoFarTakesTheShortWayRound() {
        assertThat(AimText.change(new Aim(179, 0, 60), new Aim(-178.5f, 0, 56))).isEqualTo("2.5° right, 4 less power");
    }

    @Test
    void aimingAtABodyPicksItAndAimingAtTheSkyPicksNothing() {
        List<Landmark> bodies = Landmark.bodies(displayed(match));
        Function<Vec3, Optional<String>> picked = way -> PointedLandmarkFinder.aheadOf(
                        match.field()
                                .forecast(new Aim(way.bearing(), 0, rules.maxPower()), false)
                                .path()
                                .upTo(20),
                        bodies)
                .map(Landmark::label);
        Vec3 gun = match.pilot(Side.P1).position();
        assertThat(picked.apply(bodies.get(1).position().minus(gun))).contains("Frost · ice world");
        assertThat(picked.apply(bodies.get(2).position().minus(gun))).contains("Wormhole");
        assertThat(picked.apply(gun.minus(bodies.get(1).position()))).isEmpty();
    }

    @Test
    void withNoGravityNothingIsSaidToPullOrBend() {
        Match straight = ArenaMatches.in("crossroads", ArenaMatches.classic().set("shell.gravity", 0))
                .match();
        DisplayedMatch displayed = displayed(straight);
        assertThat(Landmark.bodies(displayed)).isNotEmpty();
        assertThat(Stream.concat(Landmark.bodies(displayed).stream(), Stream.of(Landmark.star(displayed))))
                .noneMatch(landmark -> landmark.effect().matches(".*(Pulls|Pushes).*"));
        assertThat(HintLine.firstShot(straight.setup().rules())).doesNotContain("bends");
        assertThat(HintLine.firstShot(match.setup().rules())).contains("bends");
    }

    @Test
    void aStringOfBlastsIsAnnouncedWithWhatItCost() {
        Match keg = ArenaMatches.in("powder-keg", ArenaMatches.classic()).match();
        keg.play(new Command.Begin());
        DisplayedMatch displayed = displayed(keg);
        NewsBanner news = new NewsBanner();
        keg.listen(event -> news.onEvent(event, displayed));
        fire(keg, ArenaMatches.atTheRivalsPowder(keg));
        Side rival = keg.active().rival();
        assertThat(news.text())
                .contains("volatile rocks blow up")
                .contains(displayed.player(rival).name() + " loses "
                        + (100 - keg.pilot(rival).hull()) + " hull");
    }

    @Test
    void theWindIsGivenAsSeenFromTheCamera() {
        Vec3 wind = Vec3.towards(170, 0);
        assertThat(Stream.of(170f, 80f, -100f, -10f).map(view -> WindPanel.way(wind, view)))
                .containsExactly("ahead", "right", "left", "back");
    }
}
