package darkstar.client.gallery;

import darkstar.core.bot.Bot;
import darkstar.core.bot.Player;
import darkstar.core.bot.PlayerKind;
import darkstar.core.content.BadInputException;
import darkstar.core.content.Content;
import darkstar.core.duel.DuelMode;
import darkstar.core.match.Setup;
import darkstar.core.rules.RuleValues;
import darkstar.core.rules.Rules;
import darkstar.core.rules.RulesReader;
import darkstar.core.save.Recording;
import darkstar.core.save.SaveHeader;
import darkstar.core.save.Session;
import darkstar.core.solo.SoloMode;
import darkstar.core.stage.StageScript;
import java.util.List;

/** The matches that the gallery is made from, played by bots. */
record SampleMatches(Recording duel, Recording draw, Recording gauntlet) {
    static final long SEED = 7;

    /** One name is as long as a name may be, so that every screen shows how it copes. */
    static final List<Player> PLAYERS = List.of(
            Player.named("Vesper", PlayerKind.HUMAN, Player.Livery.CYAN),
            Player.named("Wilhelmina Moonwater", PlayerKind.HUMAN, Player.Livery.AMBER));

    static SampleMatches play(Content content) throws BadInputException {
        Rules classic = new RulesReader(content).classic();
        RuleValues stalemate = RuleValues.of(classic).set("ship.hull", 400);
        return new SampleMatches(
                play(DuelMode.seeded(classic, SEED, content.arsenal()), Bot.veteran()),
                play(DuelMode.seeded(stalemate.toRules("Stalemate", ""), SEED + 1, content.arsenal()), Bot.rookie()),
                play(
                        SoloMode.setup(classic, SEED, StageScript.of(content).compile(List.of()))
                                .flying(Content.usualShips()),
                        Bot.forStages()));
    }

    static Recording play(Setup setup, Bot bot) {
        try (Session session = Session.unsaved(Recording.opening(SaveHeader.now(setup, PLAYERS)))) {
            Bot.playOut(List.of(bot, bot), session.match(), session::submit);
            return session.recording();
        }
    }
}
