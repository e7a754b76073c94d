package darkstar.client.scene.shots;

import static org.assertj.core.api.Assertions.assertThat;

import darkstar.client.hud.ArenaMatches;
import darkstar.client.scene.display.DisplayedMatch;
import darkstar.client.scene.display.ImpactFeedback;
import darkstar.core.ballistics.FlightPath;
import darkstar.core.match.Command;
import darkstar.core.match.Event;
import darkstar.core.match.Match;
import darkstar.core.state.Aim;
import darkstar.core.state.ShotRecord;
import darkstar.core.state.Side;
import darkstar.danmaku.math.Trig;
import darkstar.danmaku.math.Vec3;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What is shown of a weapon before and during its flight agrees with the flight. */
class WeaponPreviewTest {
    private final Match match = ArenaMatches.armed(rival -> rival).match();
    private final Aim atTheStar;
    private final Aim outwards;

    WeaponPreviewTest() {
        match.play(new Command.Begin());
        float inwards = match.pilot(Side.P1).position().times(-1).bearing();
        atTheStar = ArenaMatches.aimWhere(match, shot -> shot.ending() == ShotRecord.Ending.STAR && shot.ticks() < 55);
        outwards = new Aim(Trig.wrap(inwards + 180), 40, 120);
    }

    @Test
    void aFanHasAnArcForEachShellWhichThatShellThenTakes() {
        AimGuideData guides = guides(outwards, "fan");
        List<FlightPath> arcs = Stream.concat(Stream.of(guides.preview()), guides.loaded().otherArcs().stream())
                .toList();
        float allowed = match.loadout(Side.P1).preview()
                * match.pilot(Side.P1).position().distance(match.pilot(Side.P2).position());

        assertThat(arcs)
                .hasSize(3)
                .allSatisfy(arc -> assertThat(arc.upTo(allowed + 0.01f)).isEqualTo(arc));
        assertThat(guides.loaded().ending()).isNull();
        match.submit(new Command.Fire(outwards, null, "fan"));
        IntStream.range(0, 20).forEach(tick -> match.step());
        for (int shell = 0; shell < 3; shell++) {
            assertThat(match.field()
                            .shells()
                            .get(shell)
                            .position()
                            .distance(arcs.get(shell).points().get(20)))
                    .isLessThan(0.05f);
        }
    }

    @Test
    void eachBounceIsMarkedAndASmoothArcHasNoMark() {
        FlightPath path = match.field()
                .forecast(atTheStar, match.setup().weapon("skipper").orElseThrow())
                .path();
        List<Vec3> bounces = new ArrayList<>();
        match.listen(event -> {
            if (event instanceof Event.Deflected bounce) {
                bounces.add(bounce.from());
            }
        });
        assertThat(WeaponPreview.ricochets(guides(outwards, "skipper").preview()))
                .isEmpty();

        match.play(new Command.Fire(atTheStar, null, "skipper"));

        List<Vec3> marks = WeaponPreview.ricochets(path);
        assertThat(bounces).isNotEmpty().hasSameSizeAs(marks);
        for (int i = 0; i < marks.size(); i++) {
            assertThat(marks.get(i).distance(bounces.get(i))).isLessThan(3);
        }
    }

    @Test
    void aTrailRunsFromTheGunThroughEveryBounceAndFadesAfterTheEnd() {
        ShellTrails trails = new ShellTrails();
        DisplayedMatch displayed = new DisplayedMatch(match, ArenaMatches.PLAYERS, new ImpactFeedback());
        List<Vec3> corners = new ArrayList<>(List.of(match.pilot(Side.P1).position()));
        match.listen(event -> {
            trails.hear(event, displayed);
            if (event instanceof Event.Deflected bounce) {
                corners.add(bounce.from());
            } else if (event instanceof Event.WeaponEnded ended) {
                corners.add(ended.shot().end());
            }
        });

        match.submit(new Command.Fire(atTheStar, null, "skipper"));
        while (match.isBusy()) {
            trails.advance(displayed, 0);
            IntStream.range(0, 5).forEach(tick -> match.step());
        }

        assertThat(corners).hasSizeGreaterThan(2);
        assertThat(trails.fading())
                .singleElement()
                .satisfies(trail -> assertThat(trail.path().points()).containsSubsequence(corners));
        trails.advance(displayed, ShellTrails.SECONDS_TO_FADE);
        assertThat(trails.fading()).isEmpty();
    }

    @Test
    void aMissIsHurriedUnlessItsShellWaitsForAPress() {
        assertThat(speedsInFlight("nova")).containsExactly(1f);
        assertThat(speedsInFlight("fan")).contains(1f).anyMatch(speed -> speed > 1);
    }

    private Set<Float> speedsInFlight(String weapon) {
        ShellFlightPacer pacer = new ShellFlightPacer();
        match.listen(event -> pacer.hear(event, match));
        Set<Float> speeds = new HashSet<>();
        match.submit(new Command.Fire(outwards, null, weapon));
        while (match.field().isShellInFlight()) {
            speeds.add(pacer.speed(match));
            if (!match.isBusy()) {
                match.submit(new Command.Coast(1));
            }
            match.step();
        }
        return speeds;
    }

    private AimGuideData guides(Aim aim, String weapon) {
        return new AimGuideCalculator(match).guides(new Command.Fire(aim, null, weapon), false);
    }
}
