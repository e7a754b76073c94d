package darkstar.client.cli;

import darkstar.client.app.UserFolders;
import darkstar.client.menu.RandomSeeds;
import darkstar.client.packs.PackCheckLevel;
import darkstar.core.content.BadInputException;
import darkstar.core.content.Content;
import darkstar.core.rules.Rules;
import darkstar.core.rules.RulesReader;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that choose a match. */
final class MatchOptions {
    static final String RULES = "A preset's name or a TOML file. Default: ${DEFAULT-VALUE}.";

    @Option(
            names = "--rules",
            paramLabel = "R",
            description = "A preset's name or a TOML file. Default: the last ones in the menu, and otherwise classic.")
    private @Nullable String rules;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "Decides the arena and who starts. Default: a random one.")
    private @Nullable Long seed;

    private final long freshSeed = RandomSeeds.fresh();

    Rules rules(Content content) throws BadInputException {
        return new RulesReader(content).read(Objects.requireNonNullElse(rules, RulesReader.ROOT_PRESET));
    }

    Rules rulesBeforeAWindow() throws BadInputException {
        return rules(contentBeforeAWindow());
    }

    /** Broken packs go unremarked, since the window will tell of them. */
    static Content contentBeforeAWindow() throws BadInputException {
        return UserFolders.find().library(PackCheckLevel.PLAY).content();
    }

    Optional<String> namedRules() {
        return Optional.ofNullable(rules);
    }

    Optional<Long> namedSeed() {
        return Optional.ofNullable(seed);
    }

    long seed() {
        return namedSeed().orElse(freshSeed);
    }
}
