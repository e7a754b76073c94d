package darkstar.core.weapon;

import darkstar.core.ballistics.FlightEnd;
import darkstar.core.ballistics.FlightListener;
import darkstar.core.components.ActiveShip;
import darkstar.core.components.GunAim;
import darkstar.core.components.Owner;
import darkstar.core.components.Payload;
import darkstar.core.components.PilotState;
import darkstar.core.components.Pulsing;
import darkstar.core.components.SurvivesImpacts;
import darkstar.core.content.Barrage;
import darkstar.core.content.ShellPlan;
import darkstar.core.content.Weapon;
import darkstar.core.content.WeaponEffect;
import darkstar.core.match.Event;
import darkstar.core.match.Setup;
import darkstar.core.salvage.RockEntities;
import darkstar.core.ship.Ship;
import darkstar.core.ship.ShipEntities;
import darkstar.core.state.ArmedCarrier;
import darkstar.core.state.Device;
import darkstar.core.state.ShotRecord;
import darkstar.danmaku.Body;
import darkstar.danmaku.math.Vec3;
import darkstar.ecs.World;
import java.util.function.Consumer;

/** Delivers the payload of each shell that lands. */
public final class ShellImpacts implements FlightListener {
    private final World world;
    private final Setup setup;
    private final ShipEntities ships;
    private final RockEntities rocks;
    private final DeviceEntities devices;
    private final ShellHitsOnShips blows;
    private final WeaponEffects effects;
    private final Consumer<Event> events;

    public ShellImpacts(
            World world,
            Setup setup,
            ShipEntities ships,
            RockEntities rocks,
            DeviceEntities devices,
            ShellLauncher launcher,
            Consumer<Event> events) {
        this.world = world;
        this.setup = setup;
        this.ships = ships;
        this.rocks = rocks;
        this.devices = devices;
        this.events = events;
        blows = new ShellHitsOnShips(world, setup.rules(), ships, events);
        effects = new WeaponEffects(world, setup, ships, rocks, devices, launcher, blows, events);
    }

    /** A system: sets off each mine that its owner's rival is touching. */
    public void tripMines() {
        if (devices.isEmpty()) {
            return;
        }
        for (Device device : devices.snapshot()) {
            Ship rival = ships.of(device.owner().rival()).orElseThrow();
            if (device.kind() == Device.Kind.MINE
                    && device.position().distance(rival.position()) < device.kind().radius + rival.get(Body.RADIUS)) {
                effects.setOff(device.serial());
            }
        }
    }

    @Override
    public void deflected(long shell, Vec3 from, Vec3 to, boolean jumped) {
        events.accept(new Event.Deflected(PilotState.side(world, world.get(shell, Owner.SHIP)), from, to, jumped));
    }

    @Override
    public void landed(FlightEnd landing) {
        int weapon = world.get(landing.shell(), Payload.WEAPON);
        if (weapon == 0) {
            landPlain(landing);
        } else {
            landWeapon(landing, setup.mode().weapons().get(weapon - 1));
        }
        switch (landing.shot().ending()) {
            case ROCK -> rocks.strike(landing.struck(), landing.heading());
            case DEVICE -> effects.setOff(world.get(landing.struck(), Body.SERIAL));
            case ARMED -> armCarrier(landing);
            case STAR -> {
                // A fragment that strays into the star does not end the turn.
                if (weapon == 0 || isAimed(landing)) {
                    world.set(
                            landing.struck(),
                            Pulsing.TRIGGERED,
                            setup.rules().star().pulseWhenShot() ? 1 : 0);
                }
            }
            case HIT -> blows.followUp(ownerOf(landing));
            case BURST, OWN_SHIP, PRESSED, SPENT, BODY -> {}
        }
    }

    private void landPlain(FlightEnd landing) {
        Ship owner = ownerOf(landing);
        if (isAimed(landing)) {
            owner.recordShot(landing.shot());
        }
        events.accept(new Event.ShotEnded(owner.side, landing.shot()));
        if (landing.shot().ending().reachedAShip()) {
            blows.damage(landing, 1);
            knockIfTouched(landing);
        }
    }

    private void landWeapon(FlightEnd landing, Weapon weapon) {
        Ship owner = ownerOf(landing);
        int part = world.get(landing.shell(), Payload.PART);
        ShellPlan plan = weapon.shells().get(part);
        // Only a path that the plain shell would share teaches the next aim.
        if (isAimed(landing)
                && flewPlainly(landing.shell(), plan.motion())
                && landing.shot().ticks() > 1) {
            owner.recordShot(landing.shot());
        }
        events.accept(new Event.WeaponEnded(owner.side, weapon, part, isAimed(landing), landing.shot()));
        effects.apply(landing, weapon, plan);
        // One of several leaves the ship in the way of the rest.
        if (plan.count() == 1 && plan.has(WeaponEffect.Kind.DAMAGE) && !plan.has(WeaponEffect.Kind.PUSH)) {
            knockIfTouched(landing);
        }
    }

    /** A shell that may pierce or bounce flies as a plain one does until it has. */
    private boolean flewPlainly(long shell, ShellPlan.Motion motion) {
        return motion.startsPlainly()
                && (!world.has(shell, SurvivesImpacts.COMPONENT)
                        || (world.get(shell, SurvivesImpacts.PIERCES) == motion.pierces()
                                && world.get(shell, SurvivesImpacts.BOUNCES) == motion.bounces()));
    }

    private void knockIfTouched(FlightEnd landing) {
        ShotRecord.Ending ending = landing.shot().ending();
        if (ending == ShotRecord.Ending.HIT || ending == ShotRecord.Ending.OWN_SHIP) {
            blows.knockAside(landing);
        }
    }

    private void armCarrier(FlightEnd landing) {
        Ship victim = ships.of(landing.struck());
        Barrage barrage = setup.barrages().get(world.get(landing.shell(), Payload.BARRAGE) - 1);
        victim.carriers.add(new ArmedCarrier(
                barrage.id(),
                landing.shot().end().minus(victim.position()).unitOr(Vec3.UP),
                ships.active().get(ActiveShip.CARRIER_TURNS)));
    }

    private Ship ownerOf(FlightEnd landing) {
        return ships.of(world.get(landing.shell(), Owner.SHIP));
    }

    private boolean isAimed(FlightEnd landing) {
        return world.has(landing.shell(), GunAim.COMPONENT);
    }
}
