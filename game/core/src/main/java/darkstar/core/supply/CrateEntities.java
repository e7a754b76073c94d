package darkstar.core.supply;

import darkstar.core.ballistics.Ballistics;
import darkstar.core.components.ClaimedOnTouch;
import darkstar.core.components.Owner;
import darkstar.core.components.PerEntitySystem;
import darkstar.core.content.Weapon;
import darkstar.core.match.Event;
import darkstar.core.match.Setup;
import darkstar.core.ship.Ship;
import darkstar.core.state.Crate;
import darkstar.danmaku.Body;
import darkstar.danmaku.math.Sweep;
import darkstar.ecs.Query;
import darkstar.ecs.World;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongConsumer;

/** Spawns the crate's entity and reads it back. As a system, it gives the crate to the active ship or its shell on a touch. */
public final class CrateEntities extends PerEntitySystem {
    /** Nothing collides with a crate, so its serial number breaks no ties. */
    private static final int SERIAL = -1;

    private final Setup setup;
    private final Ship ship;
    private final Consumer<Event> events;
    private final Query shells;
    private final LongConsumer sweepShell = this::sweepShell;

    /** The crate's entity, or 0 if there is none. */
    private long crate;

    private boolean touched;

    public CrateEntities(World world, Setup setup, Ship active, Consumer<Event> events) {
        super(world, world.query(Body.COMPONENT, ClaimedOnTouch.COMPONENT));
        this.setup = setup;
        this.events = events;
        ship = active;
        shells = Ballistics.shells(world);
    }

    public void spawn(Crate thrown) {
        crate = Body.spawn(
                world, world.table(Body.COMPONENT, ClaimedOnTouch.COMPONENT), SERIAL, thrown.position(), Crate.RADIUS);
        world.set(
                crate,
                ClaimedOnTouch.WEAPON,
                setup.mode().weapons().indexOf(setup.weapon(thrown.weapon()).orElseThrow()));
    }

    public Optional<Crate> snapshot() {
        return crate == 0
                ? Optional.empty()
                : Optional.of(new Crate(Body.position(world, crate), contents().id()));
    }

    /** Run it before shells move. A shell flies on, so one shot can claim the crate and still hit. */
    @Override
    protected void update(long next) {
        touched = reaches(ship.entity, ship.loadout().tractorRange());
        shells.forEachEntity(sweepShell);
        if (touched) {
            ship.stow(contents(), contents().rounds());
            Event claimed = new Event.CrateClaimed(ship.side, Body.position(world, next), contents());
            world.destroy(next);
            crate = 0;
            events.accept(claimed);
        }
    }

    private void sweepShell(long shell) {
        touched |= world.get(shell, Owner.SHIP) == ship.entity && reaches(shell, world.get(shell, Body.RADIUS));
    }

    private boolean reaches(long body, float reach) {
        return Sweep.impact(
                        world.get(body, Body.X) - world.get(crate, Body.X),
                        world.get(body, Body.Y) - world.get(crate, Body.Y),
                        world.get(body, Body.Z) - world.get(crate, Body.Z),
                        world.get(body, Body.VX),
                        world.get(body, Body.VY),
                        world.get(body, Body.VZ),
                        Crate.RADIUS + reach)
                != Sweep.MISS;
    }

    private Weapon contents() {
        return setup.mode().weapons().get(world.get(crate, ClaimedOnTouch.WEAPON));
    }
}
