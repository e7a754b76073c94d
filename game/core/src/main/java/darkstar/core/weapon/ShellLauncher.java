package darkstar.core.weapon;

import darkstar.core.ballistics.ShellSpec;
import darkstar.core.components.ActiveShip;
import darkstar.core.components.Owner;
import darkstar.core.components.PilotState;
import darkstar.core.components.PilotTriggered;
import darkstar.core.components.TrialTarget;
import darkstar.core.content.Barrage;
import darkstar.core.content.ShellPlan;
import darkstar.core.content.Weapon;
import darkstar.core.match.Command;
import darkstar.core.match.Event;
import darkstar.core.match.Setup;
import darkstar.core.rules.Rules;
import darkstar.core.ship.Ship;
import darkstar.core.ship.ShipEntities;
import darkstar.core.state.Aim;
import darkstar.core.state.Keyframe;
import darkstar.danmaku.Body;
import darkstar.danmaku.math.Dice;
import darkstar.danmaku.math.Vec3;
import darkstar.ecs.Query;
import darkstar.ecs.World;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Fires the active ship's gun, counts its shots against the turn's allowance, and launches the shells that effects call for. */
public final class ShellLauncher {
    private final World world;
    private final Setup setup;
    private final Keyframe start;
    private final ShipEntities ships;
    private final Ship ship;
    private final Consumer<Event> events;
    private final int allowance;
    private final Query pressable;

    /** No keyframe holds a shell, so shells are numbered apart from other bodies. */
    private int launched;

    public ShellLauncher(World world, Setup setup, Keyframe start, ShipEntities ships, Consumer<Event> events) {
        this.world = world;
        this.setup = setup;
        this.start = start;
        this.ships = ships;
        this.events = events;
        ship = ships.active();
        Rules.Turn rules = setup.rules().turn();
        allowance = start.turn() == 1 ? Math.min(rules.shots(), rules.openingShots()) : rules.shots();
        pressable = world.query(PilotTriggered.COMPONENT);
    }

    public int shotsLeft() {
        return allowance
                + ship.loadout().extraShots()
                + ship.get(ActiveShip.SHOTS_EARNED)
                - ship.get(ActiveShip.SHOTS_FIRED);
    }

    /** Any weapon that is dealt for the next shot, and then each kind in the hold, in the order of the mode's list. */
    public List<Weapon> loaded() {
        return Stream.concat(
                        dealt().stream(),
                        setup.mode().weapons().stream().filter(weapon -> ship.weapons.contains(weapon.id())))
                .distinct()
                .toList();
    }

    /** Fires a legal shot. */
    public void fire(Command.Fire fire) {
        Aim aim = fire.aim();
        String barrage = fire.barrage();
        Optional<Weapon> weapon = loaded().stream()
                .filter(each -> each.id().equals(fire.weapon()))
                .findFirst();
        if (weapon.isPresent() && !weapon.equals(dealt())) {
            ship.weapons.remove(weapon.get().id());
        }
        ship.takeAim(aim);
        ship.add(ActiveShip.SHOTS_FIRED, 1);
        int cargo = 0;
        if (barrage == null) {
            ship.add(PilotState.SHOTS, 1);
        } else {
            ship.add(ActiveShip.CARRIERS_FIRED, 1);
            world.set(ship.entity, ActiveShip.CARRIER_TURNS, fire.quarterTurns());
            ship.barrages.remove(barrage);
            cargo = 1 + setup.barrages().stream().map(Barrage::id).toList().indexOf(barrage);
        }
        ShellSpec spec = weapon.isPresent()
                ? ShellSpecFactory.of(setup, ship.loadout(), weapon.get(), 0)
                : ShellSpecFactory.plain(setup.rules(), ship.loadout(), cargo);
        if (spec.motion().homing()) {
            launch(ship, weapon.orElseThrow(), 0, ship.position(), Vec3.ZERO);
        } else {
            spec.spawn(world, ++launched, ship.entity, aim);
            weapon.ifPresent(fired -> ShellSpecFactory.spread(fired.first(), spec.muzzleVelocity(aim)).stream()
                    .skip(1)
                    .forEach(velocity -> spec.spawn(world, ++launched, ship.entity, ship.position(), velocity)));
        }
        events.accept(new Event.Fired(ship.side, ship.position(), aim, barrage != null, weapon.orElse(null)));
    }

    /** Whether a shell in flight is waiting for a press. */
    public boolean awaitsPress() {
        return pressable.count() > 0 && LongStream.of(pressable.entities()).anyMatch(this::awaitsPress);
    }

    /** The shells go off in the next tick. */
    public void press() {
        LongStream.of(pressable.entities())
                .filter(this::awaitsPress)
                .forEach(shell -> world.set(shell, PilotTriggered.PRESSED, 1));
    }

    /** Launches one of a weapon's kinds of shell from whatever had this velocity, in units a tick. */
    void launch(Ship owner, Weapon weapon, int part, Vec3 place, Vec3 velocity) {
        ShellPlan plan = weapon.shells().get(part);
        Vec3 middle = velocity;
        if (plan.motion().homing() || velocity.equals(Vec3.ZERO)) {
            Vec3 way = plan.motion().homing()
                    ? ships.of(owner.side.rival())
                            .map(Ship::position)
                            .or(() -> TrialTarget.nearest(world, place))
                            .orElse(place)
                            .minus(place)
                    : Vec3.UP;
            middle = way.unitOr(Vec3.UP).times(setup.rules().shell().maxPower() / Body.TICKS_PER_SECOND);
        }
        ShellSpec spec = ShellSpecFactory.of(setup, owner.loadout(), weapon, part);
        // Speeds multiply down a chain of shells, so the limit on one holds for their product.
        float fastest = ShellPlan.SPEEDS.most() * setup.rules().shell().maxPower() / Body.TICKS_PER_SECOND;
        ShellSpecFactory.spread(plan, middle.times(Math.min(plan.motion().speed(), fastest / middle.length())))
                .forEach(each -> spec.spawn(world, ++launched, owner.entity, place, each));
    }

    private Optional<Weapon> dealt() {
        List<Weapon> all = setup.mode().weapons();
        long shot = ((long) start.turn() << 32) + ship.get(ActiveShip.SHOTS_FIRED);
        return !setup.rules().weapon().random() || all.isEmpty() || shotsLeft() <= 0
                ? Optional.empty()
                : Optional.of(all.get(new Dice(setup.seed(), "weapon", shot).below(all.size())));
    }

    private boolean awaitsPress(long shell) {
        return world.get(shell, Owner.SHIP) == ship.entity && world.get(shell, PilotTriggered.PRESSED) == 0;
    }
}
