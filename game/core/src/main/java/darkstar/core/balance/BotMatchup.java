package darkstar.core.balance;

import darkstar.core.bot.Bot;
import darkstar.core.content.Barrage;
import darkstar.core.content.MatchContent;
import darkstar.core.content.ShipType;
import darkstar.core.content.Weapon;
import darkstar.core.duel.DuelMode;
import darkstar.core.match.Match;
import darkstar.core.match.Setup;
import darkstar.core.rules.Rules;
import darkstar.core.state.Pilot;
import darkstar.core.state.Side;
import darkstar.core.state.Upgrade;
import darkstar.danmaku.math.Dice;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * A pairing of bots to be played on many seeds. The first bot is the one being measured, and its pilot may start with a
 * gift or another ship.
 */
public record BotMatchup(Rules rules, MatchContent arsenal, Bot subject, Bot opponent, UnaryOperator<Setup> change) {
    public static BotMatchup between(Rules rules, MatchContent arsenal, Bot subject, Bot opponent) {
        return new BotMatchup(rules, arsenal, subject, opponent, setup -> setup);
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

    BotMatchup giving(Weapon weapon) {
        return giving(pilot -> pilot.holding(weapon));
    }

    BotMatchup flying(ShipType first, ShipType second) {
        return new BotMatchup(rules, arsenal, subject, opponent, setup -> setup.flying(List.of(first, second)));
    }

    /** Both pilots fly the same ship, unless they are given others, so that only what is measured differs. */
    public MatchReport play(long seed) {
        Match match = new Match(change.apply(inLikeShips(DuelMode.seeded(rules, seed, arsenal))));
        return MatchReport.of(List.of(subject, opponent), match, match::submit);
    }

    /** Where ships differ, both pilots get the same one of the two, as the seed chooses. */
    static Setup inLikeShips(Setup setup) {
        ShipType ship = setup.ships().get(new Dice(setup.seed(), "like ships", 0).below(2));
        return setup.rules().ship().traits() ? setup.flying(List.of(ship, ship)) : setup;
    }

    private BotMatchup giving(UnaryOperator<Pilot> gift) {
        return new BotMatchup(
                rules,
                arsenal,
                subject,
                opponent,
                setup -> setup.startingFrom(opening -> opening.changing(Side.P1, gift)));
    }
}
