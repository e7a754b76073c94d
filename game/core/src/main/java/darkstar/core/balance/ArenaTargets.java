package darkstar.core.balance;

import darkstar.core.arena.DistinctRoutes;
import darkstar.core.bot.Bot;
import darkstar.core.content.ArenaPlan;
import darkstar.core.content.MatchContent;
import darkstar.core.duel.DuelMode;
import darkstar.core.match.Command;
import darkstar.core.match.Match;
import darkstar.core.match.Phase;
import darkstar.core.match.Setup;
import darkstar.core.rules.Rules;
import darkstar.core.state.Keyframe;
import darkstar.core.state.Side;
import darkstar.core.state.StarRelativeAim;
import darkstar.danmaku.math.Dice;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The targets for arenas. Each trial's seeds take turns among the arenas that the rules allow. */
final class ArenaTargets {
    private static final int LEARNER_SHOTS = 5;

    /** Layouts after pulses are taken after 1 to this many. */
    private static final int MOST_PULSES = 5;

    private record Result<T>(ArenaPlan arena, T value) {}

    private record Layout(boolean learnt, boolean twoRoutes) {}

    private final Rules rules;
    private final MatchContent content;
    private final List<ArenaPlan> arenas;
    private final SeedRunner runner;
    private final Consumer<BalanceTargets.Row> rows;

    ArenaTargets(Rules rules, MatchContent content, SeedRunner runner, Consumer<BalanceTargets.Row> rows) {
        this.rules = rules;
        this.content = content;
        this.runner = runner;
        this.rows = rows;
        arenas = DuelMode.arenasAllowed(rules, content.arenas());
    }

    /** Whether each layout is a new puzzle, and one that can be solved. */
    void puzzles() {
        if (arenas.isEmpty()) {
            return;
        }
        memorisedAim();
        List<Boolean> copies = values(run("copying", NaiveAimTrials::copyHits)).stream()
                .flatMap(Optional::stream)
                .toList();
        rows.accept(BalanceTargets.Row.atMost(
                "Copying or mirroring the first hit hits", 20, ObservedRate.among(copies, hit -> hit)));
        List<Result<Layout>> before = run("first layouts", setup -> tryLayout(setup, 0));
        List<Result<Layout>> after = run(
                "later layouts", setup -> tryLayout(setup, 1 + new Dice(setup.seed(), "pulses", 0).below(MOST_PULSES)));
        learner("before pulses", before);
        learner("after pulses", after);
        List<Layout> all =
                Stream.concat(values(before).stream(), values(after).stream()).toList();
        rows.accept(BalanceTargets.Row.atLeast(
                "Layouts with two routes for each pilot", 98, ObservedRate.among(all, Layout::twoRoutes)));
    }

    /** Whether moving first, or sitting first, wins between veterans. */
    void starts() {
        if (arenas.isEmpty()) {
            return;
        }
        List<Result<MatchReport>> reports = run("arenas' starts", setup -> {
            Match match = new Match(BotMatchup.inLikeShips(setup));
            return MatchReport.of(List.of(Bot.veteran(), Bot.veteran()), match, match::submit);
        });
        fairStart("all arenas", 3, values(reports));
        byArena(reports).forEach((name, own) -> fairStart(name, 7, own));
    }

    /** The best aim is chosen on the seeds that measure it, which can only flatter it. */
    private void memorisedAim() {
        List<StarRelativeAim> aims = NaiveAimTrials.memorable(rules.shell());
        List<List<Boolean>> hits = values(run("memorised aims", setup -> NaiveAimTrials.hitsOf(aims, setup)));
        List<ObservedRate> rates = IntStream.range(0, aims.size())
                .mapToObj(i -> ObservedRate.among(hits, seed -> seed.get(i)))
                .toList();
        ObservedRate best = Collections.max(rates, Comparator.comparingInt(ObservedRate::count));
        StarRelativeAim aim = aims.get(rates.indexOf(best));
        rows.accept(BalanceTargets.Row.atMost(
                "The best memorised aim (" + Math.round(aim.right()) + "° to either side, power "
                        + Math.round(aim.power()) + ") hits",
                15,
                best));
    }

    private void learner(String when, List<Result<Layout>> results) {
        String measure = "A learner hits within " + LEARNER_SHOTS + " shots, " + when;
        rows.accept(BalanceTargets.Row.atLeast(measure, 70, ObservedRate.among(values(results), Layout::learnt)));
        byArena(results)
                .forEach((name, own) -> rows.accept(BalanceTargets.Row.atLeast(
                        measure + ", in " + name, 55, ObservedRate.among(own, Layout::learnt))));
    }

    private void fairStart(String where, int slack, List<MatchReport> reports) {
        MatchStatistics summary = MatchStatistics.of(reports);
        rows.accept(BalanceTargets.Row.nearHalf("First to move wins, in " + where, slack, summary.firstWins()));
        rows.accept(BalanceTargets.Row.nearHalf("First seat wins, in " + where, slack, summary.p1Wins()));
    }

    /** Both pilots pass until the star has pulsed so often, or as often as it can. Flares are left out. */
    private static Layout tryLayout(Setup setup, int pulses) {
        Match match =
                new Match(new Setup(setup.mode(), setup.rules(), setup.seed(), setup.first(), List.of(), List.of()));
        Keyframe last = match.keyframe();
        while (match.phase() != Phase.OVER && last.star().pulses() < pulses) {
            match.play(new Command.Begin());
            match.play(new Command.EndTurn());
            last = match.phase() == Phase.OVER ? last : match.keyframe();
        }
        Match dealt = new Match(setup, last);
        return new Layout(
                new SimulatedLearner(dealt).hitsWithin(LEARNER_SHOTS),
                Stream.of(Side.values())
                        .allMatch(side -> DistinctRoutes.inPlay(dealt, side).size() >= 2));
    }

    private <T> List<Result<T>> run(String name, Function<Setup, T> trial) {
        return runner.run(name, seed -> {
            ArenaPlan arena = arenas.get(Math.floorMod(seed, arenas.size()));
            return new Result<>(arena, trial.apply(DuelMode.seeded(rules.inArena(arena.id()), seed, content)));
        });
    }

    private <T> Map<String, List<T>> byArena(List<Result<T>> results) {
        Map<String, List<T>> byName = new TreeMap<>();
        results.forEach(result -> byName.computeIfAbsent(result.arena().name(), name -> new ArrayList<>())
                .add(result.value()));
        return byName;
    }

    private static <T> List<T> values(List<Result<T>> results) {
        return results.stream().map(Result::value).toList();
    }
}
