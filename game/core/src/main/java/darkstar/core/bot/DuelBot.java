package darkstar.core.bot;

import darkstar.core.match.Command;
import darkstar.core.match.Match;
import darkstar.core.match.Phase;
import darkstar.danmaku.math.Dice;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** A bot that dodges incoming bullets, and otherwise follows the first of its tactics that gives a legal command. */
record DuelBot(BotSkill skill, List<Function<DecisionContext, Optional<Command>>> tactics) implements Bot {
    /** How long a lapse of attention lasts, in ticks. */
    private static final int LAPSE = 6 * BulletCrossingGrid.BEAT;

    static DuelBot allRound(BotSkill skill) {
        return new DuelBot(
                skill,
                List.of(
                        ShoppingTactics::anything,
                        MiningTactics::fetchScrap,
                        ShootingTactics::pulseIfItPays,
                        WeaponTactics::atWellOrCrate,
                        MiningTactics::mineIfItPays,
                        ShootingTactics::plant,
                        StraightShotAiming::flyForALine,
                        MovementTactics::closeIn,
                        ShootingTactics::shoot,
                        MovementTactics::takeCover));
    }

    @Override
    public Command decide(Match match) {
        if (match.phase() == Phase.HAND_OVER) {
            return match.draft()
                    .filter(draft -> !draft.isOver())
                    .map(draft -> WeaponTactics.pick(draft, match.setup(), skill))
                    .orElse(new Command.Begin());
        }
        if (match.awaitsPress()) {
            return PressTiming.next(match, skill);
        }
        if (match.field().isUnderFire()) {
            return isInLapse(match)
                    ? new Command.Wait(BulletCrossingGrid.BEAT)
                    : needsTheBomb(match) ? new Command.Bomb() : new DodgePlanner(match, skill.foresight()).next();
        }
        DecisionContext now = new DecisionContext(match, skill);
        for (Function<DecisionContext, Optional<Command>> tactic : tactics) {
            Optional<Command> command = tactic.apply(now).filter(now::isLegal);
            if (command.isPresent()) {
                return command.get();
            }
        }
        return new Command.EndTurn();
    }

    private static boolean needsTheBomb(Match match) {
        return match.check(new Command.Bomb()).isEmpty()
                && match.field().threats().stream().anyMatch(threat -> threat.ticks() < LAPSE);
    }

    private boolean isInLapse(Match match) {
        long period = ((long) match.keyframe().turn() << 32) + match.turnTicks() / LAPSE;
        return new Dice(match.setup().seed(), "lapse", period).chance(skill.lapses());
    }
}
