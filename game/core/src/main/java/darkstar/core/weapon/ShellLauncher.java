package darkstar.core.weapon;

import darkstar.core.ballistics.ShellSpec;
import darkstar.core.components.ActiveShip;
import darkstar.core.components.Payload;
import darkstar.core.components.Piloted;
import darkstar.core.content.Barrage;
import darkstar.core.match.Event;
import darkstar.core.match.Loadout;
import darkstar.core.match.Setup;
import darkstar.core.rules.Rules;
import darkstar.core.ship.Ship;
import darkstar.core.state.Aim;
import darkstar.core.state.Keyframe;
import darkstar.danmaku.Body;
import darkstar.ecs.World;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Fires the active ship's shells and carriers, and counts them against the turn's allowance. */
public final class ShellLauncher {
    private final World world;
    private final Setup setup;
    private final Ship ship;
    private final Consumer<Event> events;
    private final int allowance;

    public ShellLauncher(World world, Setup setup, Keyframe start, Ship active, Consumer<Event> events) {
        this.world = world;
        this.setup = setup;
        this.events = events;
        ship = active;
        Rules.Turn rules = setup.rules().turn();
        allowance = start.turn() == 1 ? Math.min(rules.shots(), rules.openingShots()) : rules.shots();
    }

    /** {@code barrage} is as {@link Payload#BARRAGE}. */
    public static ShellSpec spec(Rules rules, Loadout loadout, int barrage) {
        return new ShellSpec(
                loadout.shellRadius(),
                Body.ticks(rules.shell().seconds()),
                barrage == 0 ? 0 : rules.barrage().range(),
                loadout.shellDamage(),
                barrage);
    }

    public int shotsLeft() {
        return allowance + ship.loadout().extraShots() - ship.get(ActiveShip.SHOTS_FIRED);
    }

    /** Fires a shell, or a carrier if a barrage is named. */
    public void fire(Aim aim, @Nullable String barrage) {
        ship.takeAim(aim);
        ship.add(ActiveShip.SHOTS_FIRED, 1);
        int cargo = 0;
        if (barrage == null) {
            ship.add(Piloted.SHOTS, 1);
        } else {
            ship.add(ActiveShip.CARRIERS_FIRED, 1);
            ship.barrages.remove(barrage);
            cargo = 1 + setup.barrages().stream().map(Barrage::id).toList().indexOf(barrage);
        }
        // No keyframe holds a shell, so shells are numbered apart from other bodies.
        spec(setup.rules(), ship.loadout(), cargo).spawn(world, ship.get(ActiveShip.SHOTS_FIRED), ship.entity, aim);
        events.accept(new Event.Fired(ship.side, ship.position(), aim, barrage != null));
    }
}
