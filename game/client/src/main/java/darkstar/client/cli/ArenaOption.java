package darkstar.client.cli;

import darkstar.client.app.UserFolders;
import darkstar.client.packs.PackCheckLevel;
import darkstar.core.content.ArenaPlan;
import darkstar.core.content.ArenaReader;
import darkstar.core.content.BadInputException;
import darkstar.core.content.Content;
import darkstar.core.content.MatchContent;
import darkstar.core.content.TextSanitiser;
import darkstar.core.duel.DuelMode;
import darkstar.core.match.Setup;
import darkstar.core.rules.ArenaKindRule;
import darkstar.core.rules.Rules;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option {@code --arena}, which overrides the rule {@code arena.kind}. */
final class ArenaOption {
    static final String HELP = "An arena's id, an arena file, or random.";

    @Option(names = "--arena", paramLabel = "A", description = HELP + " Default: as the rules say.")
    private @Nullable String arena;

    /** Rules, and what a match under them may use. That includes an arena from a file. */
    record Choice(Rules rules, MatchContent arsenal) {
        Setup setup(long seed) {
            return DuelMode.seeded(rules, seed, arsenal);
        }
    }

    Choice applyTo(Rules rules, Content content) throws BadInputException {
        return arena == null ? new Choice(rules, content.arsenal()) : choose(arena, rules, content);
    }

    /** As {@link #applyTo}, with the game's own content alone unless the option names a pack's arena. */
    Choice applyWithoutPacks(Rules rules) throws BadInputException {
        Content own = Content.builtIn();
        if (arena == null || ArenaKindRule.choices(own).contains(arena)) {
            return applyTo(rules, own);
        }
        Choice named = choose(arena, rules, UserFolders.find().content(PackCheckLevel.PLAY));
        return new Choice(named.rules(), own.arsenal().inArenas(named.arsenal().arenas()));
    }

    /** An id wins over a file of the same name. */
    static Choice choose(String idOrFile, Rules rules, Content content) throws BadInputException {
        List<String> ids = ArenaKindRule.choices(content);
        if (ids.contains(idOrFile)) {
            return new Choice(rules.inArena(idOrFile), content.arsenal());
        }
        String refusal = TextSanitiser.oneLine(idOrFile.isEmpty() ? "\"\"" : idOrFile)
                + ": no such arena or file; give a TOML file's path, or one of: " + String.join(", ", ids);
        try {
            if (idOrFile.isEmpty() || !Files.exists(Path.of(idOrFile))) {
                throw new BadInputException(refusal);
            }
            ArenaPlan plan = ArenaReader.read(Path.of(idOrFile));
            return new Choice(rules.inArena(plan.id()), content.arsenal().inArenas(List.of(plan)));
        } catch (InvalidPathException e) {
            throw new BadInputException(refusal, e);
        }
    }
}
