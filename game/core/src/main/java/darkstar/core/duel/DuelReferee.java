package darkstar.core.duel;

import darkstar.core.components.ActiveShip;
import darkstar.core.content.Barrage;
import darkstar.core.match.Command;
import darkstar.core.match.Refusal;
import darkstar.core.match.Setup;
import darkstar.core.rules.Rules;
import darkstar.core.salvage.Shop;
import darkstar.core.ship.Ship;
import darkstar.core.state.Pilot;
import darkstar.core.weapon.ShellLauncher;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Decides whether the active pilot may aim, fire, buy or end the turn. */
record DuelReferee(Setup setup, Ship ship, ShellLauncher launcher) {
    /** Returns null for a legal command. {@code pilot} is the ship's snapshot. */
    @Nullable
    Refusal judge(Command command, Pilot pilot) {
        Rules rules = setup.rules();
        if (command instanceof Command.TakeAim aim) {
            return aim.aim().isLegal(rules.shell()) ? null : Refusal.OUT_OF_RANGE;
        }
        if (command instanceof Command.Fire fire) {
            return judgeShot(fire, pilot);
        }
        if (command instanceof Command.Buy buy) {
            return Shop.refusal(rules, pilot, ship.loadout(), buy.upgrade());
        }
        if (command instanceof Command.BuyBarrage buy) {
            Optional<Barrage> barrage = setup.barrage(buy.barrage());
            return barrage.isEmpty() ? Refusal.NO_SUCH_BARRAGE : Shop.refusal(rules, pilot, barrage.get());
        }
        return command instanceof Command.EndTurn ? null : Refusal.WRONG_GAME;
    }

    private @Nullable Refusal judgeShot(Command.Fire fire, Pilot pilot) {
        if (!fire.aim().isLegal(setup.rules().shell())) {
            return Refusal.OUT_OF_RANGE;
        }
        if (launcher.shotsLeft() <= 0) {
            return Refusal.NO_SHOTS;
        }
        if (fire.barrage() == null) {
            return null;
        }
        if (!pilot.barrages().contains(fire.barrage())) {
            return Refusal.NO_SUCH_BARRAGE;
        }
        return ship.get(ActiveShip.CARRIERS_FIRED) >= setup.rules().barrage().perTurn() ? Refusal.BARRAGE_LIMIT : null;
    }
}
