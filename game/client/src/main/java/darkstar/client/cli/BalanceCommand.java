package darkstar.client.cli;

import darkstar.core.balance.BalanceTargets;
import darkstar.core.balance.SeedRunner;
import darkstar.core.content.BadInputException;
import darkstar.core.content.Content;
import darkstar.core.rules.Rules;
import darkstar.core.rules.RulesReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "balance",
        description = "Holds rules to the targets of a fair game, and prints a Markdown table. It takes a while.")
final class BalanceCommand extends ReportingCommand {
    @Option(names = "--rules", paramLabel = "R", description = MatchOptions.RULES)
    private String rules = RulesReader.ROOT_PRESET;

    @Mixin
    private final ArenaOption arena = new ArenaOption();

    @Option(names = "--seed", paramLabel = "N", description = "Each trial's first seed. Default: ${DEFAULT-VALUE}.")
    private long seed = 1;

    @Option(names = "--matches", paramLabel = "N", description = "In each trial. Default: ${DEFAULT-VALUE}.")
    private int matches = 1000;

    @Option(
            names = "--only",
            paramLabel = "PART",
            split = ",",
            description = "Some of: ${COMPLETION-CANDIDATES}. Default: all.")
    private List<BalanceTargets.Part> parts = List.of(BalanceTargets.Part.values());

    @Override
    public Integer call() throws BadInputException {
        SeedRangeOptions seeds = new SeedRangeOptions(seed, matches);
        Content content = Content.builtIn();
        RulesReader reader = new RulesReader(content);
        List<Rules> presets = new ArrayList<>();
        for (String preset : content.presets()) {
            if (!preset.equals(rules)) {
                presets.add(reader.read(preset));
            }
        }
        ArenaOption.Choice chosen = arena.applyWithoutPacks(reader.read(rules));
        List<BalanceTargets.Row> rows = new ArrayList<>();
        BalanceTargets audit = new BalanceTargets(
                chosen.rules(),
                presets,
                chosen.arsenal(),
                new SeedRunner() {
                    @Override
                    public <T> List<T> run(String name, LongFunction<T> trial) {
                        return seeds.play(name, trial, batch -> isOutputOpen());
                    }
                },
                row -> {
                    rows.add(row);
                    tell("| "
                            + String.join(
                                    " | ", row.measure(), row.target(), row.result(), row.met() ? "yes" : "**no**")
                            + " |");
                });
        tell("| Measure | Target | Result (95% interval) | Met |\n|---|---|---|---|");
        parts.forEach(audit::run);
        if (rows.isEmpty()) {
            tell("These rules have none of what those parts measure; try --rules standard.");
        }
        report(Map.of("rows", rows));
        return ExitCode.DONE;
    }
}
