package darkstar.core.match;

import darkstar.core.rules.Rules;
import darkstar.core.state.Aim;
import darkstar.core.state.ArmedCarrier;
import darkstar.core.state.Pilot;
import darkstar.core.state.PilotStatistics;
import darkstar.core.state.ShotRecord;
import darkstar.core.state.Side;
import darkstar.core.state.Upgrade;
import darkstar.danmaku.Body;
import darkstar.danmaku.math.Vec3;
import darkstar.ecs.Component;
import darkstar.ecs.FloatField;
import darkstar.ecs.IntField;
import darkstar.ecs.Table;
import darkstar.ecs.World;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A handle on one pilot's entity. What systems touch is in columns, and the lists that they don't are here. */
final class Ship {
    static final IntField HULL = new IntField("hull");
    static final FloatField FUEL = new FloatField("fuel");
    static final IntField SCRAP = new IntField("scrap");
    static final IntField SHOTS = new IntField("shots");
    static final IntField HITS = new IntField("hits");
    static final IntField DAMAGE = new IntField("damage");
    static final IntField BULLET_DAMAGE = new IntField("bulletDamage");
    static final IntField GRAZES = new IntField("grazes");
    static final IntField SALVAGE = new IntField("salvage");
    static final Component COMPONENT =
            new Component("ship", HULL, FUEL, SCRAP, SHOTS, HITS, DAMAGE, BULLET_DAMAGE, GRAZES, SALVAGE);

    final Side side;
    final long entity;
    final List<String> barrages;
    final List<ArmedCarrier> carriers;

    private final World world;
    private final Setup setup;
    private final Rules rules;
    private final Consumer<Event> events;
    private final List<Upgrade> upgrades;
    private final List<ShotRecord> trails;
    private Loadout loadout;
    private Aim aim;

    Ship(World world, Table table, Side side, Pilot pilot, Setup setup, Consumer<Event> events) {
        this.world = world;
        this.side = side;
        this.setup = setup;
        rules = setup.rules();
        this.events = events;
        barrages = new ArrayList<>(pilot.barrages());
        carriers = new ArrayList<>(pilot.carriers());
        upgrades = new ArrayList<>(pilot.upgrades());
        trails = new ArrayList<>(pilot.trails());
        loadout = Loadout.of(setup, side, upgrades);
        aim = pilot.aim();
        entity = Body.spawn(
                world, table, 1 + side.index(), pilot.position(), rules.ship().radius());
        world.set(entity, HULL, pilot.hull());
        world.set(entity, FUEL, pilot.fuel());
        world.set(entity, SCRAP, pilot.scrap());
        world.set(entity, SHOTS, pilot.tally().shots());
        world.set(entity, HITS, pilot.tally().hits());
        world.set(entity, DAMAGE, pilot.tally().damage());
        world.set(entity, BULLET_DAMAGE, pilot.tally().bulletDamage());
        world.set(entity, GRAZES, pilot.tally().grazes());
        world.set(entity, SALVAGE, pilot.tally().salvage());
    }

    Pilot snapshot() {
        return new Pilot(
                position(),
                aim,
                hull(),
                get(FUEL),
                get(SCRAP),
                List.copyOf(upgrades),
                List.copyOf(barrages),
                List.copyOf(carriers),
                List.copyOf(trails),
                new PilotStatistics(get(SHOTS), get(HITS), get(DAMAGE), get(BULLET_DAMAGE), get(GRAZES), get(SALVAGE)));
    }

    float get(FloatField field) {
        return world.get(entity, field);
    }

    int get(IntField field) {
        return world.get(entity, field);
    }

    void add(IntField field, int amount) {
        world.set(entity, field, get(field) + amount);
    }

    Vec3 position() {
        return Body.position(world, entity);
    }

    int hull() {
        return get(HULL);
    }

    Loadout loadout() {
        return loadout;
    }

    void setFuel(float fuel) {
        world.set(entity, FUEL, Math.max(0, Math.min(loadout.tank(), fuel)));
    }

    void takeAim(Aim next) {
        aim = next;
    }

    void install(Upgrade upgrade) {
        upgrades.add(upgrade);
        loadout = Loadout.of(setup, side, upgrades);
    }

    void remember(ShotRecord trail) {
        trails.add(trail);
        if (trails.size() > rules.shell().trails()) {
            trails.remove(0);
        }
    }

    /** Takes a blow, less its armour, and returns the hull lost. */
    int suffer(int blow, Event.Harm harm, Vec3 at) {
        int lost = Math.min(hull(), loadout.afterArmour(blow));
        add(HULL, -lost);
        events.accept(new Event.Damaged(side, lost, harm, at));
        return lost;
    }

    void throwTo(Vec3 place) {
        Vec3 from = position();
        Body.place(world, entity, place);
        Body.setVelocity(world, entity, 0, 0, 0);
        events.accept(new Event.Thrown(side, from, place));
    }
}
