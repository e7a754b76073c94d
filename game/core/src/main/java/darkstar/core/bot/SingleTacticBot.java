package darkstar.core.bot;

import java.util.List;

/** A bot with a veteran's skill and only one tactic. In a balanced game, none of them beats a veteran. */
public enum SingleTacticBot {
    STAR("only shoot the star"),
    NO_SHOP("never shop"),
    BARRAGES("only barrages"),
    HIDE("only repair and hide"),
    RUSH("rush to point-blank"),
    PLAIN("only fire plain shells");

    private final String idea;

    SingleTacticBot(String idea) {
        this.idea = idea;
    }

    public String idea() {
        return idea;
    }

    public Bot bot() {
        return new DuelBot(
                BotSkill.VETERAN,
                switch (this) {
                    case STAR -> List.of(ShootingTactics::pulse);
                    case NO_SHOP ->
                        List.of(
                                ShootingTactics::pulseIfItPays,
                                ShootingTactics::plant,
                                MovementTactics::closeIn,
                                ShootingTactics::shoot,
                                MovementTactics::takeCover);
                    case BARRAGES ->
                        List.of(
                                ShoppingTactics::barrages,
                                ShootingTactics::plant,
                                MiningTactics::fetchScrap,
                                MiningTactics::mine,
                                MovementTactics::takeCover);
                    case HIDE ->
                        List.of(
                                ShoppingTactics::repairs,
                                MiningTactics::fetchScrap,
                                MiningTactics::mine,
                                MovementTactics::takeCover);
                    case PLAIN ->
                        List.of(
                                ShoppingTactics::upgrades,
                                MiningTactics::fetchScrap,
                                MiningTactics::mineIfItPays,
                                MovementTactics::closeIn,
                                ShootingTactics::shootPlain,
                                MovementTactics::takeCover);
                    case RUSH ->
                        List.of(
                                ShoppingTactics::anything,
                                MovementTactics::rush,
                                ShootingTactics::plant,
                                ShootingTactics::shoot);
                });
    }
}
