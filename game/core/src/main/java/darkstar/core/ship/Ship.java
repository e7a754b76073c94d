package darkstar.core.ship;

import darkstar.core.components.ActiveShip;
import darkstar.core.components.Fuel;
import darkstar.core.components.GunAim;
import darkstar.core.components.Hull;
import darkstar.core.components.PilotState;
import darkstar.core.components.Solid;
import darkstar.core.content.Munition;
import darkstar.core.content.Weapon;
import darkstar.core.match.Event;
import darkstar.core.match.Setup;
import darkstar.core.match.ShipStats;
import darkstar.core.state.Aim;
import darkstar.core.state.ArmedCarrier;
import darkstar.core.state.Keyframe;
import darkstar.core.state.Pilot;
import darkstar.core.state.PilotStatistics;
import darkstar.core.state.ShotRecord;
import darkstar.core.state.Side;
import darkstar.core.state.Upgrade;
import darkstar.danmaku.Body;
import darkstar.danmaku.math.Vec3;
import darkstar.ecs.FloatField;
import darkstar.ecs.IntField;
import darkstar.ecs.Table;
import darkstar.ecs.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;

/**
 * A handle on one ship's entity. Its numbers are in components. Columns cannot hold lists, so the upgrades, hold, armed
 * carriers and old shots are kept here, with the loadout that follows from the upgrades.
 */
public final class Ship {
    /** The share of a plain hit that breaks a shield. It is more than a plain shell's nearest burst. */
    private static final float BREAKS_A_SHIELD = 0.7f;

    public final Side side;
    public final long entity;
    /** The ids of the barrages in its hold. */
    public final List<String> barrages;
    /** A weapon's id for each round in its hold. */
    public final List<String> weapons;

    /** The rival's carriers that will open on it. */
    public final List<ArmedCarrier> carriers;

    private final World world;
    private final Setup setup;
    private final Consumer<Event> events;
    private final List<Upgrade> upgrades;
    private final List<ShotRecord> trails;
    private ShipStats loadout;

    Ship(World world, Setup setup, Keyframe start, Side side, Consumer<Event> events) {
        this.world = world;
        this.side = side;
        this.setup = setup;
        this.events = events;
        Pilot pilot = start.pilot(side);
        barrages = new ArrayList<>(pilot.barrages());
        weapons = new ArrayList<>(pilot.weapons());
        carriers = new ArrayList<>(pilot.carriers());
        upgrades = new ArrayList<>(pilot.upgrades());
        trails = new ArrayList<>(pilot.trails());
        loadout = ShipStats.of(setup, side, upgrades);
        Table table = world.table(
                Body.COMPONENT,
                Solid.COMPONENT,
                Hull.COMPONENT,
                Fuel.COMPONENT,
                PilotState.COMPONENT,
                GunAim.COMPONENT);
        entity = Body.spawn(
                world,
                table,
                1 + side.index(),
                pilot.position(),
                setup.rules().ship().radius());
        if (side == start.active()) {
            world.add(entity, ActiveShip.COMPONENT);
        }
        GunAim.set(world, entity, pilot.aim());
        world.set(entity, Hull.POINTS, pilot.hull());
        world.set(entity, Hull.SHIELDED, pilot.shielded() ? 1 : 0);
        world.set(entity, Fuel.AMOUNT, pilot.fuel());
        world.set(entity, PilotState.SIDE, side.index());
        world.set(entity, PilotState.SCRAP, pilot.scrap());
        world.set(entity, PilotState.BOMB_CHARGE, pilot.bombCharge());
        world.set(entity, PilotState.SHOTS, pilot.tally().shots());
        world.set(entity, PilotState.HITS, pilot.tally().hits());
        world.set(entity, PilotState.DAMAGE_DEALT, pilot.tally().damage());
        world.set(entity, PilotState.BULLET_DAMAGE_TAKEN, pilot.tally().bulletDamage());
        world.set(entity, PilotState.GRAZES, pilot.tally().grazes());
        world.set(entity, PilotState.SCRAP_COLLECTED, pilot.tally().salvage());
    }

    public Pilot snapshot() {
        return new Pilot(
                position(),
                GunAim.get(world, entity),
                hull(),
                fuel(),
                get(PilotState.SCRAP),
                List.copyOf(upgrades),
                List.copyOf(barrages),
                List.copyOf(carriers),
                List.copyOf(trails),
                new PilotStatistics(
                        get(PilotState.SHOTS),
                        get(PilotState.HITS),
                        get(PilotState.DAMAGE_DEALT),
                        get(PilotState.BULLET_DAMAGE_TAKEN),
                        get(PilotState.GRAZES),
                        get(PilotState.SCRAP_COLLECTED)),
                get(Hull.SHIELDED) == 1,
                List.copyOf(weapons),
                get(PilotState.BOMB_CHARGE));
    }

    public float get(FloatField field) {
        return world.get(entity, field);
    }

    public int get(IntField field) {
        return world.get(entity, field);
    }

    public void add(IntField field, int amount) {
        world.set(entity, field, get(field) + amount);
    }

    public Vec3 position() {
        return Body.position(world, entity);
    }

    public int hull() {
        return get(Hull.POINTS);
    }

    public float fuel() {
        return get(Fuel.AMOUNT);
    }

    public ShipStats loadout() {
        return loadout;
    }

    /** No more than the tank holds. */
    public void setFuel(float fuel) {
        world.set(entity, Fuel.AMOUNT, Math.max(0, Math.min(loadout.tank(), fuel)));
    }

    public void takeAim(Aim aim) {
        GunAim.set(world, entity, aim);
    }

    public void install(Upgrade upgrade) {
        upgrades.add(upgrade);
        loadout = ShipStats.of(setup, side, upgrades);
    }

    /** Adds rounds to the hold, as many as fit. */
    public void stow(Munition munition, int rounds) {
        List<String> hold = munition instanceof Weapon ? weapons : barrages;
        hold.addAll(Collections.nCopies(
                Math.max(0, Math.min(rounds, Pilot.MOST_IN_HOLD - hold.size())), munition.id()));
    }

    /** Adds a shot to those whose trails stay on show, and drops the oldest if there are too many. */
    public void recordShot(ShotRecord shot) {
        trails.add(shot);
        if (trails.size() > setup.rules().shell().trails()) {
            trails.remove(0);
        }
    }

    public void forgetShots() {
        trails.clear();
    }

    public void raiseShield() {
        world.set(entity, Hull.SHIELDED, 1);
        events.accept(new Event.ShieldChanged(side, true));
    }

    /** Takes a blow, less its armour, and returns the hull lost. A shield takes a shell's or a blast's blow, and only a heavy one breaks it. */
    public int takeDamage(int blow, Event.Harm harm, Vec3 at) {
        if (get(Hull.SHIELDED) == 1 && (harm == Event.Harm.SHELL || harm == Event.Harm.BLAST)) {
            boolean holds =
                    blow < Math.round(BREAKS_A_SHIELD * setup.rules().shell().damage());
            world.set(entity, Hull.SHIELDED, holds ? 1 : 0);
            events.accept(holds ? new Event.ShieldHeld(side) : new Event.ShieldChanged(side, false));
            return 0;
        }
        int lost = Math.min(hull(), loadout.afterArmour(blow));
        add(Hull.POINTS, -lost);
        events.accept(new Event.Damaged(side, lost, harm, at));
        return lost;
    }

    /** Gives the active ship one more shot, once a turn at most. */
    public void earnShot() {
        if (world.has(entity, ActiveShip.COMPONENT) && get(ActiveShip.SHOTS_EARNED) == 0) {
            add(ActiveShip.SHOTS_EARNED, 1);
            events.accept(new Event.ShotEarned(side));
        }
    }

    public void throwTo(Vec3 place) {
        Vec3 from = position();
        Body.place(world, entity, place);
        Body.setVelocity(world, entity, 0, 0, 0);
        events.accept(new Event.Thrown(side, from, place));
    }

    /** Moves it at once, as through a wormhole. It keeps its velocity. */
    public void jumpTo(Vec3 place) {
        Vec3 from = position();
        Body.place(world, entity, place);
        events.accept(new Event.Jumped(side, from, place));
    }
}
