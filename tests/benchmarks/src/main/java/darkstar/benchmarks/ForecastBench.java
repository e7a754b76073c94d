package darkstar.benchmarks;

import darkstar.core.content.BadInputException;
import darkstar.core.content.BodyKind;
import darkstar.core.content.Content;
import darkstar.core.content.MatchContent;
import darkstar.core.duel.DuelMode;
import darkstar.core.match.Command;
import darkstar.core.match.Match;
import darkstar.core.match.Setup;
import darkstar.core.rules.RuleValues;
import darkstar.core.rules.Rules;
import darkstar.core.rules.RulesReader;
import darkstar.core.state.Aim;
import darkstar.core.state.ArenaLayout;
import darkstar.core.state.CelestialBody;
import darkstar.core.state.Keyframe;
import darkstar.danmaku.math.Vec3;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** A shell's whole flight, with its path, among the star, 8 planets, 50 orbiting rocks and two ships. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH fills it in.
public class ForecastBench {
    private static final int PLANETS = 8;
    private static final int AIMS = 32;

    @Param("ours")
    String contestant;

    private Function<Aim, List<Vec3>> forecaster;
    private List<Aim> aims;

    @org.openjdk.jmh.annotations.Setup
    public void deal() throws BadInputException {
        Match match = match();
        PlainFlight plain = new PlainFlight(match);
        forecaster = contestant.equals("ours")
                ? aim -> match.field().forecast(aim, false).path().points()
                : plain::path;
        Aim first = match.pilot(match.active()).aim();
        aims = IntStream.range(0, AIMS)
                .mapToObj(i -> new Aim(first.yaw() + 4 * (i - AIMS / 2f), 6f * (i % 5 - 2), 45 + i))
                .toList();
    }

    @Benchmark
    @OperationsPerInvocation(AIMS)
    public List<List<Vec3>> forecast() {
        return aims.stream().map(forecaster).toList();
    }

    static void check() throws BadInputException {
        Map<String, List<List<Vec3>>> paths = new TreeMap<>();
        for (String contestant : List.of("ours", "plain-loop")) {
            ForecastBench bench = new ForecastBench();
            bench.contestant = contestant;
            bench.deal();
            paths.put(contestant, bench.forecast());
        }
        Agreement.require("shells' paths", paths);
    }

    private static Match match() throws BadInputException {
        Rules rules = RuleValues.of(new RulesReader(Content.builtIn()).classic())
                .set("rocks.count", 50)
                .toRules("Planets", "");
        Setup setup = DuelMode.seeded(rules, 1, MatchContent.NONE);
        Keyframe dealt = setup.opening();
        List<CelestialBody> planets = IntStream.range(0, PLANETS)
                .mapToObj(i -> new CelestialBody(
                        dealt.nextSerial() + i,
                        BodyKind.PLANET,
                        -1,
                        Vec3.towards(45f * i + 20, i % 2 == 0 ? 14 : -14).times(60 + 5f * i),
                        7,
                        0.05f * rules.shell().gravity(),
                        0))
                .toList();
        Match match = new Match(
                setup,
                new Keyframe(
                        dealt.simulation(),
                        dealt.turn(),
                        dealt.active(),
                        dealt.ticks(),
                        dealt.star(),
                        dealt.pilots(),
                        dealt.rocks(),
                        dealt.scrap(),
                        dealt.nextSerial() + PLANETS,
                        dealt.recap(),
                        null,
                        null,
                        new ArenaLayout(0, planets, Vec3.ZERO, List.of())));
        match.submit(new Command.Begin());
        return match;
    }
}
