package darkstar.benchmarks;

import darkstar.core.advice.MissAdvice;
import darkstar.core.bot.Bot;
import darkstar.core.content.ArenaPlan;
import darkstar.core.content.Content;
import darkstar.core.duel.DuelMode;
import darkstar.core.match.Command;
import darkstar.core.match.Match;
import darkstar.core.match.Phase;
import darkstar.core.rules.Rules;
import darkstar.core.rules.RulesReader;
import darkstar.core.state.Aim;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;

/** The searches that a player waits for in an arena: a bot's decision, a pulse's deal, and the advice after a miss. */
final class ArenaSuite {
    private final Content content = Content.builtIn();
    private final Rules rules = Content.trusting(() -> new RulesReader(content).read("standard"));

    // Each sample's time, in milliseconds.
    private final List<Double> decisions = new ArrayList<>();
    private final List<Double> deals = new ArrayList<>();
    private final List<Double> advice = new ArrayList<>();

    private ArenaSuite() {}

    /** One match warms the JIT. Then aces play a match in each arena, or three in a full run, and every sample counts. */
    static void run(Timer timer, Report report) throws Exception {
        ForecastBench.check();
        report.compare(
                "forecast-8-bodies",
                "plain-loop",
                timer.jmh(ForecastBench.class, "forecast"),
                timer.jmh(ForecastBench.class, "forecast", "contestant", "plain-loop"),
                0.5);
        new ArenaSuite().play(ArenaPlan.RANDOM, 0);
        ArenaSuite suite = new ArenaSuite();
        for (int seed = 1; seed <= (timer.quick() ? 1 : 3); seed++) {
            for (ArenaPlan arena : suite.content.arenas()) {
                suite.play(arena.id(), seed);
            }
        }
        report.state("slowest-ace-decision", Collections.max(suite.decisions), "ms", 250);
        report.state("slowest-deal", Collections.max(suite.deals), "ms", 250);
        report.state("slowest-advice", Collections.max(suite.advice), "ms", 50);
    }

    private void play(String arena, long seed) {
        Match match = timed(deals, () -> new Match(DuelMode.seeded(rules.inArena(arena), seed, content.arsenal())));
        Bot ace = Bot.ace();
        while (match.phase() != Phase.OVER) {
            Command command = timed(decisions, () -> ace.decide(match));
            if (command instanceof Command.Fire fire) {
                Aim wide = Aim.clamped(
                        fire.aim().yaw() + 7, fire.aim().pitch(), fire.aim().power(), rules.shell());
                timed(advice, () -> MissAdvice.on(wide, false, match));
            }
            int pulses = match.keyframe().star().pulses();
            List<Double> steps = new ArrayList<>();
            timed(steps, () -> match.submit(command)).ifPresent(refusal -> {
                throw new IllegalStateException("The ace's command was refused: " + refusal.reason());
            });
            while (match.isBusy()) {
                timed(steps, () -> {
                    match.step();
                    return match;
                });
            }
            // The step that ends a turn deals the next layout.
            if (match.keyframe().star().pulses() > pulses) {
                deals.add(steps.get(steps.size() - 1));
            }
        }
    }

    private static <T> T timed(List<Double> samples, Supplier<T> work) {
        long start = System.nanoTime();
        T result = work.get();
        samples.add((System.nanoTime() - start) / 1e6);
        return result;
    }
}
