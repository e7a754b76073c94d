package darkstar.core.bot;

import darkstar.core.match.Command;
import darkstar.core.match.Match;
import darkstar.core.match.Phase;
import darkstar.core.match.Refusal;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** A source of commands for whichever side is to give one. It keeps no state, so one may play many matches at once. */
@FunctionalInterface
public interface Bot {
    /** A legal command, for a match that is neither busy nor over. */
    Command decide(Match match);

    /** Lets a bot for each side finish a match. {@code submit} is {@link Match#submit}, or a recorder's wrapper of it. */
    static void playOut(List<Bot> bots, Match match, Function<Command, Optional<Refusal>> submit) {
        while (match.phase() != Phase.OVER) {
            if (match.isBusy()) {
                match.step();
            } else {
                submit.apply(match.commander().of(bots).decide(match)).ifPresent(refusal -> {
                    throw new IllegalStateException("A bot's command was refused: " + refusal.reason());
                });
            }
        }
    }

    /** The only bot that can play solo stages. */
    static Bot forStages() {
        return StageBot::decide;
    }

    static Bot rookie() {
        return DuelBot.allRound(BotSkill.ROOKIE);
    }

    static Bot veteran() {
        return DuelBot.allRound(BotSkill.VETERAN);
    }

    static Bot ace() {
        return DuelBot.allRound(BotSkill.ACE);
    }
}
