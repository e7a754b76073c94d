package darkstar.core.duel;

import darkstar.core.components.ActiveShip;
import darkstar.core.content.Barrage;
import darkstar.core.content.Munition;
import darkstar.core.content.Weapon;
import darkstar.core.match.Command;
import darkstar.core.match.Refusal;
import darkstar.core.match.Setup;
import darkstar.core.rules.Rules;
import darkstar.core.salvage.Shop;
import darkstar.core.ship.Ship;
import darkstar.core.state.Pilot;
import darkstar.core.state.Star;
import darkstar.core.weapon.ShellLauncher;
import darkstar.danmaku.Swarm;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Decides whether the active pilot may aim, fire, buy, bomb, end the turn or concede. */
record DuelCommandValidator(Setup setup, Star star, Ship ship, Ship rival, ShellLauncher launcher, Swarm bullets) {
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
            return barrage.isEmpty() ? Refusal.NO_SUCH_BARRAGE : judgePurchase(barrage.get(), pilot);
        }
        if (command instanceof Command.BuyWeapon buy) {
            Optional<Weapon> weapon = setup.weapon(buy.weapon());
            return weapon.isEmpty() ? Refusal.NOT_IN_STOCK : judgePurchase(weapon.get(), pilot);
        }
        if (command instanceof Command.Bomb) {
            return !pilot.hasBomb(rules)
                    ? Refusal.BOMB_NOT_CHARGED
                    : bullets.count() == 0 ? Refusal.NOTHING_TO_BOMB : null;
        }
        return command instanceof Command.EndTurn || command instanceof Command.Concede ? null : Refusal.WRONG_GAME;
    }

    private @Nullable Refusal judgePurchase(Munition munition, Pilot pilot) {
        return Shop.stock(setup, star).contains(munition)
                ? Shop.refusal(setup.rules(), pilot, munition)
                : Refusal.NOT_IN_STOCK;
    }

    private @Nullable Refusal judgeShot(Command.Fire fire, Pilot pilot) {
        int mostTurns = fire.barrage() != null && setup.rules().barrage().turnable() ? 3 : 0;
        if (!fire.aim().isLegal(setup.rules().shell()) || fire.quarterTurns() < 0 || fire.quarterTurns() > mostTurns) {
            return Refusal.OUT_OF_RANGE;
        }
        if (launcher.shotsLeft() <= 0) {
            return Refusal.NO_SHOTS;
        }
        if (fire.weapon() != null) {
            boolean loaded =
                    launcher.loaded().stream().anyMatch(weapon -> weapon.id().equals(fire.weapon()));
            return loaded && fire.barrage() == null ? null : Refusal.NO_SUCH_WEAPON;
        }
        if (fire.barrage() == null) {
            return null;
        }
        if (!pilot.barrages().contains(fire.barrage())) {
            return Refusal.NO_SUCH_BARRAGE;
        }
        // A weapon's effect can arm a barrage too.
        int used = Math.max(ship.get(ActiveShip.CARRIERS_FIRED), rival.carriers.size());
        return used >= setup.rules().barrage().perTurn() ? Refusal.BARRAGE_LIMIT : null;
    }
}
