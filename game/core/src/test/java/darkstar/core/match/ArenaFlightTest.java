package darkstar.core.match;

import static org.assertj.core.api.Assertions.assertThat;

import darkstar.core.ballistics.FixedBodyForecaster;
import darkstar.core.ballistics.FlightPath;
import darkstar.core.ballistics.Forecast;
import darkstar.core.content.BodyKind;
import darkstar.core.content.Json;
import darkstar.core.state.Aim;
import darkstar.core.state.CelestialBody;
import darkstar.core.state.Keyframe;
import darkstar.danmaku.math.Dice;
import darkstar.danmaku.math.Sweep;
import darkstar.danmaku.math.Vec3;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Properties of flight that hold in every arena. */
class ArenaFlightTest {
    private static final int SEEDS = Boolean.getBoolean("darkstar.thorough") ? 20 : 1;
    private static final int SHOTS = 14;

    static Stream<Arguments> arenasAndSeeds() {
        return TestDuel.CONTENT.arenas().stream()
                .flatMap(plan -> IntStream.range(0, SEEDS).mapToObj(seed -> Arguments.of(plan.id(), seed + 40)));
    }

    @ParameterizedTest
    @MethodSource("arenasAndSeeds")
    void aForecastIsTheFlightAndNoShellTunnelsOrLoops(String arena, int seed) {
        Setup setup = TestDuel.inArena(arena, seed);
        Keyframe opening = setup.opening();
        Dice dice = new Dice(seed, arena, 0);
        for (int shot = 0; shot < SHOTS; shot++) {
            Match match = new Match(setup, opening);
            List<Event> events = new ArrayList<>();
            match.listen(events::add);
            match.play(new Command.Begin());
            Aim aim = aimAtSomeBody(match, dice);
            Forecast forecast = match.field().forecast(aim, false);
            // Taken first, since a shot into the star ends the turn and deals a new layout.
            FixedBodyForecaster gravity = match.field().gravity();
            List<Vec3> flown = new ArrayList<>();
            for (match.submit(new Command.Fire(aim, null)); match.field().isShellInFlight(); match.step()) {
                flown.add(match.field().shells().get(0).position());
            }
            flown.add(forecast.shot().end());

            assertThat(events).contains(new Event.ShotEnded(opening.active(), forecast.shot()));
            assertThat(flown).isEqualTo(forecast.path().points()).allMatch(point -> Float.isFinite(point.length()));
            assertThat(gravity.pathOf(forecast.shot(), setup.rules().shell().radius()))
                    .isEqualTo(forecast.path());
            assertThat(events).filteredOn(Event.Deflected.class::isInstance).hasSizeLessThanOrEqualTo(8);
            assertNoMoveEntersABody(forecast.path(), opening);
        }
    }

    @ParameterizedTest
    @MethodSource("arenasAndSeeds")
    void aRestoredMatchGoesOnBitForBitThroughAPulse(String arena, int seed) throws IOException {
        Setup setup = TestDuel.inArena(arena, seed, "star.pulse_every=2", "flare.enabled=0", "ship.hull=500");
        Match match = new Match(setup);
        Dice dice = new Dice(seed, arena, 1);
        List<CelestialBody> first = match.keyframe().bodies();
        for (int turn = 0; turn < 3; turn++) {
            Match restored = new Match(setup, Json.MAPPER.readValue(Json.write(match.keyframe()), Keyframe.class));
            for (Command command : List.of(
                    new Command.Begin(),
                    new Command.Fly(dice.direction(), 60),
                    new Command.Fire(aimAtSomeBody(match, dice), null),
                    new Command.EndTurn())) {
                assertThat(restored.play(command)).isEqualTo(match.play(command));
            }
            assertThat(restored.keyframe()).isEqualTo(match.keyframe());
        }
        assertThat(match.keyframe().star().pulses()).isPositive();
        assertThat(match.keyframe().bodies()).noneMatch(first::contains);
    }

    /** Near enough to a body's centre, or the rival's, that most shots meet something. */
    private static Aim aimAtSomeBody(Match match, Dice dice) {
        List<CelestialBody> bodies = match.field().bodies();
        Vec3 target = bodies.isEmpty()
                ? match.pilot(match.active().rival()).position()
                : bodies.get(dice.below(bodies.size())).position();
        Vec3 way = target.plus(dice.direction(), 8)
                .minus(match.pilot(match.active()).position());
        return Aim.clamped(
                way.bearing(),
                way.elevation(),
                dice.between(60, 140),
                match.setup().rules().shell());
    }

    private static void assertNoMoveEntersABody(FlightPath path, Keyframe frame) {
        List<CelestialBody> hard = frame.bodies().stream()
                .filter(body -> body.isSolid() && body.kind() != BodyKind.GAS_GIANT)
                .toList();
        for (List<Vec3> leg : path.legs()) {
            for (int i = 1; i < leg.size(); i++) {
                Vec3 move = leg.get(i).minus(leg.get(i - 1));
                assertThat(timeToEnter(leg.get(i - 1), move, frame.star().radius()))
                        .isEqualTo(Sweep.MISS);
                for (CelestialBody body : hard) {
                    assertThat(timeToEnter(leg.get(i - 1).minus(body.position()), move, body.radius()))
                            .isEqualTo(Sweep.MISS);
                }
            }
        }
    }

    private static float timeToEnter(Vec3 from, Vec3 move, float radius) {
        return Sweep.impact(from.x(), from.y(), from.z(), move.x(), move.y(), move.z(), radius);
    }
}
