package darkstar.core.bot;

import java.util.List;

/** A way to play that has only one idea, with a veteran's skill. In a sound game, none of them beats a veteran. */
public enum Trick {
    STAR("only shoot the star"),
    NO_SHOP("never shop"),
    BARRAGES("only barrages"),
    HIDE("only repair and hide"),
    RUSH("rush to point-blank");

    private final String idea;

    Trick(String idea) {
        this.idea = idea;
    }

    public String idea() {
        return idea;
    }

    public Bot bot() {
        return new Mind(
                Skill.VETERAN,
                switch (this) {
                    case STAR -> List.of(Gunner::pulse);
                    case NO_SHOP ->
                        List.of(
                                Gunner::pulseIfItPays,
                                Gunner::plant,
                                Manoeuvres::closeIn,
                                Gunner::shoot,
                                Manoeuvres::takeCover);
                    case BARRAGES ->
                        List.of(Buyer::barrages, Gunner::plant, Miner::fetchScrap, Miner::mine, Manoeuvres::takeCover);
                    case HIDE -> List.of(Buyer::repairs, Miner::fetchScrap, Miner::mine, Manoeuvres::takeCover);
                    case RUSH -> List.of(Buyer::anything, Manoeuvres::rush, Gunner::plant, Gunner::shoot);
                });
    }
}
