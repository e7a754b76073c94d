package darkstar.core.balance;

import darkstar.core.arena.RouteFinder;
import darkstar.core.bot.AimSolver;
import darkstar.core.match.Command;
import darkstar.core.match.Match;
import darkstar.core.match.Phase;
import darkstar.core.match.Setup;
import darkstar.core.rules.Rules;
import darkstar.core.state.Aim;
import darkstar.core.state.ShotRecord;
import darkstar.core.state.StarRelativeAim;
import darkstar.danmaku.math.Dice;
import darkstar.danmaku.math.Vec3;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Trials of aims that need no thought: one learnt by heart, and one copied from the rival. */
final class NaiveAimTrials {
    /** Level aims from 10° to 90° off the star, at nine powers. */
    static List<StarRelativeAim> memorable(Rules.Shell rules) {
        return IntStream.rangeClosed(5, 45)
                .boxed()
                .flatMap(step -> IntStream.rangeClosed(0, 8)
                        .mapToObj(eighths -> new StarRelativeAim(
                                2 * step, 0, rules.minPower() + (rules.maxPower() - rules.minPower()) * eighths / 8)))
                .toList();
    }

    private NaiveAimTrials() {}

    /** For each aim, whether it hits as the first shot, on one side of the star or the other. */
    static List<Boolean> hitsOf(List<StarRelativeAim> aims, Setup setup) {
        Match match = new Match(setup);
        RouteFinder finder = RouteFinder.between(match, match.active());
        return aims.stream().map(aim -> hitsEitherWay(match, finder, aim)).toList();
    }

    /** Whether the second pilot hits with the figures of the first one's hit. Empty if the first finds none at a seeded power. */
    static Optional<Boolean> copyHits(Setup setup) {
        Match match = new Match(setup);
        Rules.Shell rules = setup.rules().shell();
        Vec3 gun = match.pilot(match.active()).position();
        float power = Math.round(new Dice(setup.seed(), "copied", 0).between(rules.minPower(), rules.maxPower()));
        Aim hit = AimSolver.at(match, match.pilot(match.active().rival()).position())
                .bestAim(power, 1, rules);
        if (!hits(match, hit)) {
            return Optional.empty();
        }
        List.of(new Command.Begin(), new Command.Fire(hit, null), new Command.EndTurn())
                .forEach(match::play);
        return Optional.of(match.phase() != Phase.OVER
                && hitsEitherWay(match, RouteFinder.between(match, match.active()), StarRelativeAim.of(hit, gun)));
    }

    /** A full forecast is dear, so it is made only of an aim that hits with no rocks in the way. */
    private static boolean hitsEitherWay(Match match, RouteFinder finder, StarRelativeAim aim) {
        Vec3 gun = match.pilot(match.active()).position();
        Rules.Shell rules = match.setup().rules().shell();
        return Stream.of(aim, aim.mirrored())
                .map(each -> each.from(gun, rules))
                .anyMatch(each -> finder.hits(each) && hits(match, each));
    }

    private static boolean hits(Match match, Aim aim) {
        return match.field().forecast(aim, false).shot().ending() == ShotRecord.Ending.HIT;
    }
}
