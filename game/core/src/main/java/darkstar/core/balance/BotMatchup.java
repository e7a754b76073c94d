package darkstar.core.balance;

import darkstar.core.bot.Bot;
import darkstar.core.content.Barrage;
import darkstar.core.content.MatchContent;
import darkstar.core.duel.DuelMode;
import darkstar.core.match.Match;
import darkstar.core.rules.Rules;
import darkstar.core.state.Pilot;
import darkstar.core.state.Side;
import darkstar.core.state.Upgrade;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * A pairing of bots to be played on many seeds. The first bot is the one being measured, and its pilot may start with a
 * gift.
 */
public record BotMatchup(Rules rules, MatchContent arsenal, Bot subject, Bot opponent, UnaryOperator<Pilot> gift) {
    public static BotMatchup between(Rules rules, MatchContent arsenal, Bot subject, Bot opponent) {
        return new BotMatchup(rules, arsenal, subject, opponent, pilot -> pilot);
    }

    /** Gives the first pilot one level of an upgrade, as if just bought. A repair adds its hull to an undamaged ship. */
    BotMatchup giving(Upgrade upgrade) {
        Rules.Upgrades each = rules.upgrade();
        return giving(pilot -> switch (upgrade) {
            case REPAIR -> pilot.with(pilot.hull() + each.repairHull(), pilot.fuel());
            case TANK -> pilot.with(upgrade).with(pilot.hull(), pilot.fuel() + each.tankFuel());
            default -> pilot.with(upgrade);
        });
    }

    BotMatchup giving(Barrage barrage) {
        return giving(pilot -> pilot.holding(barrage.id()));
    }

    public MatchReport play(long seed) {
        Match match = new Match(
                DuelMode.seeded(rules, seed, arsenal).startingFrom(opening -> opening.changing(Side.P1, gift)));
        return MatchReport.of(List.of(subject, opponent), match, match::submit);
    }

    private BotMatchup giving(UnaryOperator<Pilot> newGift) {
        return new BotMatchup(rules, arsenal, subject, opponent, newGift);
    }
}
