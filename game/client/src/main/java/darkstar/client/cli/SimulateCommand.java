package darkstar.client.cli;

import com.fasterxml.jackson.annotation.JsonInclude;
import darkstar.client.app.UserFolders;
import darkstar.client.export.MissingRequirementException;
import darkstar.client.packs.PackCheckLevel;
import darkstar.client.ui.EnglishText;
import darkstar.core.balance.MatchReport;
import darkstar.core.balance.MatchStatistics;
import darkstar.core.balance.ObservedRate;
import darkstar.core.bot.Bot;
import darkstar.core.bot.Player;
import darkstar.core.bot.PlayerKind;
import darkstar.core.content.ArenaPlan;
import darkstar.core.content.BadInputException;
import darkstar.core.content.Content;
import darkstar.core.content.ShipType;
import darkstar.core.match.Match;
import darkstar.core.match.Setup;
import darkstar.core.rules.RulesReader;
import darkstar.core.save.Recording;
import darkstar.core.save.SaveFolder;
import darkstar.core.save.SaveHeader;
import darkstar.core.save.Session;
import darkstar.core.state.Side;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "simulate",
        description = "Plays bots against each other on every core, on seeds N, N+1, and so on. Needs no display.")
final class SimulateCommand extends ReportingCommand {
    private static final String SEAT = "A bot: rookie, veteran or ace. Default: ${DEFAULT-VALUE}.";

    /** Beyond this many matches, the text output is only the summary. */
    private static final int MOST_LISTED = 49;

    @Option(names = "--rules", paramLabel = "R", description = MatchOptions.RULES)
    private String rules = RulesReader.ROOT_PRESET;

    @Option(names = "--seed", paramLabel = "N", description = "The first match's seed. Default: ${DEFAULT-VALUE}.")
    private long seed = 1;

    @Option(names = "--matches", paramLabel = "N", description = "How many. Default: ${DEFAULT-VALUE}.")
    private int matches = 1;

    @Option(names = "--p1", paramLabel = "P", description = SEAT)
    private PlayerKind first = PlayerKind.VETERAN;

    @Option(names = "--p2", paramLabel = "P", description = SEAT)
    private PlayerKind second = PlayerKind.VETERAN;

    @Option(names = "--save-dir", paramLabel = "DIR", description = "Saves each match there, under a new name.")
    private @Nullable Path saveDir;

    @Mixin
    private final ArenaOption arena = new ArenaOption();

    @Mixin
    private final ShipOptions ships = new ShipOptions();

    private record Played(MatchReport report, @Nullable Path save, Optional<String> trouble) {}

    private record Line(
            long seed,
            String arena,
            Side first,
            @JsonInclude @Nullable Side winner,
            int turns,
            int pulses,
            int ticks,
            String hash,
            @Nullable String save) {}

    private record Answer(List<Line> matches, MatchStatistics summary) {}

    @Override
    public Integer call() throws BadInputException, MissingRequirementException {
        SeedRangeOptions seeds = new SeedRangeOptions(seed, matches);
        if (first == PlayerKind.HUMAN || second == PlayerKind.HUMAN) {
            throw new BadInputException(
                    "simulate has no window for a human; use rookie, veteran or ace for --p1 and --p2, or the play command");
        }
        Content content = UserFolders.find().content(PackCheckLevel.PLAY);
        List<ShipType> types = ships.of(content);
        ArenaOption.Choice chosen = arena.applyTo(new RulesReader(content).read(rules), content);
        List<Played> played = seeds.play(
                "Matches",
                next -> play(chosen.setup(next).flying(types)),
                batch -> batch.stream().allMatch(one -> one.trouble().isEmpty()));
        for (Played one : played) {
            if (one.trouble().isPresent()) {
                throw new MissingRequirementException(
                        one.save() + ": could not be written (" + one.trouble().get()
                                + "); choose a --save-dir with room that you may write to",
                        null);
            }
        }
        List<Line> lines = played.stream().map(SimulateCommand::line).toList();
        MatchStatistics summary =
                MatchStatistics.of(played.stream().map(Played::report).toList());
        lines.stream().filter(line -> matches <= MOST_LISTED).forEach(this::tellOf);
        tellOf(summary);
        report(new Answer(lines, summary));
        return ExitCode.DONE;
    }

    private Played play(Setup setup) {
        List<Bot> bots = List.of(first.bot().orElseThrow(), second.bot().orElseThrow());
        if (saveDir == null) {
            Match match = new Match(setup);
            return new Played(MatchReport.of(bots, match, match::submit), null, Optional.empty());
        }
        Session session = Session.start(
                Recording.opening(SaveHeader.now(setup, Player.unnamed(first, second))),
                new SaveFolder(saveDir),
                "seed-" + setup.seed());
        MatchReport report;
        try (session) {
            report = MatchReport.of(bots, session.match(), session::submit);
        }
        return new Played(report, session.path(), session.trouble());
    }

    private static Line line(Played played) {
        MatchReport report = played.report();
        return new Line(
                report.seed(),
                report.arena(),
                report.first(),
                report.winner(),
                report.turns(),
                report.pulses(),
                report.ticks(),
                report.hash(),
                played.save() == null ? null : played.save().toString());
    }

    private void tellOf(Line match) {
        tell("seed " + match.seed() + (match.arena().equals(ArenaPlan.CLASSIC) ? "" : ", in " + match.arena()) + ": "
                + (match.winner() == null ? "a draw" : match.winner() + " wins")
                + " after " + EnglishText.count(match.turns(), "turn") + " and "
                + EnglishText.count(match.pulses(), "pulse")
                + "; " + match.first() + " went first; hash " + match.hash());
    }

    private void tellOf(MatchStatistics summary) {
        ObservedRate wins = summary.p1Wins();
        tell("p1 won " + wins.count() + " and p2 won " + (wins.of() - wins.count()) + ", with "
                + EnglishText.count(summary.draws().count(), "draw"));
        if (summary.matches() == 1) {
            return;
        }
        tell("\nRates, with 95% intervals. All but draws are among decided matches.");
        tellRow("p1 (" + first + ") wins", wins);
        tellRow("first to move wins", summary.firstWins());
        tellRow("winner was behind", summary.comebacks());
        tellRow("draws", summary.draws());
        MatchStatistics.Length turns = summary.turns();
        tellRow("turns", "median " + turns.median() + ", from " + turns.shortest() + " to " + turns.longest());
        tell("\nHull lost in a match, by cause");
        summary.damage().forEach((cause, hull) -> tellRow(cause, String.format(Locale.ROOT, "%5.1f", hull)));
        if (!summary.weapons().isEmpty()) {
            tell("\nWeapons fired in a match");
            summary.weapons().forEach(use -> tellRow(use.id(), String.format(Locale.ROOT, "%5.2f", use.perMatch())));
            tellRow("hits with a trick", summary.tricks());
        }
        tell("\nPurchases in a match, and how often their buyers win");
        for (MatchStatistics.Purchase purchase : summary.purchases()) {
            tellRow(purchase.item(), String.format(Locale.ROOT, "%5.2f   %s", purchase.perMatch(), purchase.wins()));
        }
    }

    private void tellRow(String label, Object value) {
        tell(String.format(Locale.ROOT, "  %-22s%s", label, value));
    }
}
