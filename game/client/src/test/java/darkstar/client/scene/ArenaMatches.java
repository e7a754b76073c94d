package darkstar.client.scene;

import darkstar.core.arena.DistinctRoutes;
import darkstar.core.bot.Player;
import darkstar.core.bot.PlayerKind;
import darkstar.core.content.ArenaPlan;
import darkstar.core.content.BadInputException;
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
import java.util.List;

/** Begun matches in the built-in arenas, in which every turn ends in a pulse. */
final class ArenaMatches {
    static final Content CONTENT = Content.builtIn();
    static final List<Player> PLAYERS = Player.unnamed(PlayerKind.HUMAN, PlayerKind.HUMAN);

    private ArenaMatches() {}

    static Setup setup(String arena, long seed) throws BadInputException {
        Rules rules = RuleValues.of(new RulesReader(CONTENT).read("standard"))
                .set("shell.preview", 5)
                .set("star.pulse_every", 1)
                .toRules("Test", "")
                .inArena(arena);
        return DuelMode.seeded(
                rules, seed, MatchContent.NONE.inArenas(CONTENT.arsenal().arenas()));
    }

    static Match begun(String arena, long seed) throws BadInputException {
        Match match = new Match(setup(arena, seed));
        match.submit(new Command.Begin());
        return match;
    }

    /** An aim that hits by way of the arena's wormhole or ice. */
    static Aim featuredAim(Match match) {
        ArenaPlan.Route feature = match.setup().mode().arena().orElseThrow().route();
        return DistinctRoutes.inPlay(match, match.active()).stream()
                .map(DistinctRoutes.Traced::route)
                .filter(route -> route.uses(feature))
                .findFirst()
                .orElseThrow()
                .aim();
    }
}
