package darkstar.client.cli;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import darkstar.client.export.MachineLacksException;
import darkstar.client.ui.Words;
import darkstar.core.bot.Bot;
import darkstar.core.bot.Player;
import darkstar.core.bot.Seat;
import darkstar.core.content.BadInputException;
import darkstar.core.content.Content;
import darkstar.core.match.Match;
import darkstar.core.match.Setup;
import darkstar.core.rules.Rules;
import darkstar.core.rules.RulesReader;
import darkstar.core.save.Header;
import darkstar.core.save.Recording;
import darkstar.core.save.SaveFolder;
import darkstar.core.save.Session;
import darkstar.core.state.Keyframe;
import darkstar.core.state.Side;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "simulate",
        description = "Plays bots against each other, on seeds N, N+1, and so on. Needs no display.")
final class SimulateCommand extends ReportingCommand {
    private static final int MOST_MATCHES = 1_000_000;
    private static final String SEAT = "A bot: rookie.";

    @Option(names = "--rules", paramLabel = "R", description = MatchOptions.RULES)
    private String rules = RulesReader.ROOT_PRESET;

    @Option(names = "--seed", paramLabel = "N", description = "The first match's seed. Default: ${DEFAULT-VALUE}.")
    private long seed = 1;

    @Option(names = "--matches", paramLabel = "N", description = "How many. Default: ${DEFAULT-VALUE}.")
    private int matches = 1;

    @Option(names = "--p1", paramLabel = "P", description = SEAT)
    private Seat first = Seat.ROOKIE;

    @Option(names = "--p2", paramLabel = "P", description = SEAT)
    private Seat second = Seat.ROOKIE;

    @Option(names = "--save-dir", paramLabel = "DIR", description = "Saves each match there, under a new name.")
    private @Nullable Path saveDir;

    private record Result(
            long seed,
            Side first,
            @JsonInclude @Nullable Side winner,
            int turns,
            int pulses,
            int ticks,
            String hash,
            @Nullable String save) {}

    @Override
    public Integer call() throws BadInputException, MachineLacksException {
        if (matches < 1 || matches > MOST_MATCHES) {
            throw new BadInputException("--matches is " + matches + "; use 1 to " + MOST_MATCHES);
        }
        if (first == Seat.HUMAN || second == Seat.HUMAN) {
            throw new BadInputException(
                    "simulate has no window for a human; use rookie for --p1 and --p2, or the play command");
        }
        Content content = Content.builtIn();
        Rules chosen = new RulesReader(content).read(rules);
        List<Result> results = new ArrayList<>();
        for (int i = 0; i < matches && isHeard(); i++) {
            Result result = play(Setup.seeded(chosen, seed + i, content.arsenal()));
            results.add(result);
            tell("seed " + result.seed() + ": " + (result.winner() == null ? "a draw" : result.winner() + " wins")
                    + " after " + Words.count(result.turns(), "turn") + " and " + Words.count(result.pulses(), "pulse")
                    + "; " + result.first() + " went first; hash " + result.hash());
        }
        List<Long> wins = Side.both(side ->
                results.stream().filter(result -> result.winner() == side).count());
        tell("p1 won " + wins.get(0) + " and p2 won " + wins.get(1) + ", with "
                + Words.count(matches - wins.get(0) - wins.get(1), "draw"));
        report(Map.of("matches", results));
        return Exit.DONE;
    }

    private Result play(Setup setup) throws MachineLacksException {
        List<Bot> bots = List.of(first.bot().orElseThrow(), second.bot().orElseThrow());
        if (saveDir == null) {
            Match match = new Match(setup);
            Bot.playOut(bots, match, match::submit);
            return resultOf(match, null);
        }
        Session session = Session.start(
                Recording.opening(Header.now(setup, Player.unnamed(first, second))),
                new SaveFolder(saveDir),
                "seed-" + setup.seed());
        try (session) {
            Bot.playOut(bots, session.match(), session::submit);
        }
        if (session.trouble().isPresent()) {
            throw new MachineLacksException(
                    session.path() + ": could not be written ("
                            + session.trouble().get() + "); choose a --save-dir with room that you may write to",
                    null);
        }
        return resultOf(session.match(), session.path().toString());
    }

    private static Result resultOf(Match match, @Nullable String save) {
        Keyframe last = match.keyframe();
        Setup setup = match.setup();
        return new Result(
                setup.seed(),
                setup.first(),
                requireNonNull(last.outcome()).winner(),
                last.turn() - 1,
                last.star().pulses(),
                last.ticks(),
                last.hash(),
                save);
    }
}
