package darkstar.core.match;

import darkstar.core.content.Barrage;
import darkstar.core.rules.Rules;
import darkstar.core.state.Pilot;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Decides whether a command is legal. */
final class Referee {
    /** A unit vector's length is rarely exactly 1. */
    private static final float FULL_THRUST = 1.001f;

    private Referee() {}

    static @Nullable Refusal judge(Command command, Match match) {
        boolean begins = command instanceof Command.Begin;
        if (match.phase() == Phase.OVER) {
            return Refusal.MATCH_OVER;
        }
        if (match.isBusy()) {
            return Refusal.BUSY;
        }
        if (match.phase() == Phase.HAND_OVER) {
            return begins ? null : Refusal.NOT_BEGUN;
        }
        return begins ? Refusal.ALREADY_BEGUN : judgeAction(command, match, match.pilot(match.active()));
    }

    private static @Nullable Refusal judgeAction(Command command, Match match, Pilot pilot) {
        Rules rules = match.setup().rules();
        boolean moves = command instanceof Command.Fly || command instanceof Command.Wait;
        if (!moves && command instanceof Command.Trigger != match.stage().isPresent()) {
            return Refusal.WRONG_GAME;
        }
        if (command instanceof Command.Fly fly) {
            float thrust = fly.thrust().length();
            boolean inRange = thrust > 0 && thrust <= FULL_THRUST && fly.ticks() > 0;
            return !inRange ? Refusal.OUT_OF_RANGE : pilot.fuel() <= 0 ? Refusal.NO_FUEL : null;
        }
        if (command instanceof Command.Wait wait) {
            return wait.ticks() > 0 ? null : Refusal.OUT_OF_RANGE;
        }
        if (command instanceof Command.TakeAim aim) {
            return aim.aim().isLegal(rules.shell()) ? null : Refusal.OUT_OF_RANGE;
        }
        if (command instanceof Command.Fire fire) {
            return judgeShot(fire, match, pilot);
        }
        if (command instanceof Command.Buy buy) {
            return Shop.refusal(rules, pilot, match.loadout(match.active()), buy.upgrade());
        }
        if (command instanceof Command.BuyBarrage buy) {
            Optional<Barrage> barrage = match.setup().barrage(buy.barrage());
            return barrage.isEmpty() ? Refusal.NO_SUCH_BARRAGE : Shop.refusal(rules, pilot, barrage.get());
        }
        return null;
    }

    private static @Nullable Refusal judgeShot(Command.Fire fire, Match match, Pilot pilot) {
        Rules rules = match.setup().rules();
        if (!fire.aim().isLegal(rules.shell())) {
            return Refusal.OUT_OF_RANGE;
        }
        if (match.shotsLeft() <= 0) {
            return Refusal.NO_SHOTS;
        }
        if (fire.barrage() == null) {
            return null;
        }
        if (!pilot.barrages().contains(fire.barrage())) {
            return Refusal.NO_SUCH_BARRAGE;
        }
        return match.carriersFired() >= rules.barrage().perTurn() ? Refusal.BARRAGE_LIMIT : null;
    }
}
