package darkstar.core.weapon;

import darkstar.core.components.Attractor;
import darkstar.core.components.Breakable;
import darkstar.core.components.Owner;
import darkstar.core.components.Payload;
import darkstar.core.components.PilotState;
import darkstar.core.components.PlacedDevice;
import darkstar.core.components.Solid;
import darkstar.core.content.Weapon;
import darkstar.core.match.Event;
import darkstar.core.match.Setup;
import darkstar.core.ship.ShipEntities;
import darkstar.core.state.Device;
import darkstar.core.state.Side;
import darkstar.danmaku.Body;
import darkstar.danmaku.math.Vec3;
import darkstar.ecs.Component;
import darkstar.ecs.Table;
import darkstar.ecs.World;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import java.util.stream.Stream;

/** Spawns the entities of mines and wells, removes them, and reads them back. */
public final class DeviceEntities {
    /** In radii of the arena. A shell may fly further than a save's numbers go. */
    private static final float FURTHEST = 3;

    private final World world;
    private final Setup setup;
    private final ShipEntities ships;
    private final IntSupplier serials;
    private final Consumer<Event> events;

    /** The standing devices by serial number. A query would miss those that the running system has just made or removed. */
    private final SortedMap<Integer, Long> standing = new TreeMap<>();

    public DeviceEntities(World world, Setup setup, ShipEntities ships, IntSupplier serials, Consumer<Event> events) {
        this.world = world;
        this.setup = setup;
        this.ships = ships;
        this.serials = serials;
        this.events = events;
    }

    public void spawn(Device device) {
        boolean well = device.kind() == Device.Kind.WELL;
        Table table = world.table(Stream.concat(
                        Stream.of(
                                Body.COMPONENT,
                                Solid.COMPONENT,
                                Breakable.COMPONENT,
                                PlacedDevice.COMPONENT,
                                Owner.COMPONENT,
                                Payload.COMPONENT),
                        well ? Stream.of(Attractor.COMPONENT) : Stream.empty())
                .toArray(Component[]::new));
        long entity = Body.spawn(world, table, device.serial(), device.position(), device.kind().radius);
        world.set(entity, PlacedDevice.GRAVITY, device.gravity());
        world.set(entity, Owner.SHIP, ships.of(device.owner()).orElseThrow().entity);
        world.set(
                entity,
                Payload.WEAPON,
                1 + setup.mode().weapons().stream().map(Weapon::id).toList().indexOf(device.weapon()));
        world.set(entity, Payload.PART, device.shell());
        if (well) {
            world.set(entity, Attractor.STRENGTH, Attractor.strength(device.gravity()));
        }
        standing.put(device.serial(), entity);
    }

    /** The devices by serial number. */
    public List<Device> snapshot() {
        return standing.values().stream().map(this::read).toList();
    }

    void place(Device.Kind kind, Side owner, Vec3 position, Weapon weapon, int shell, float gravity) {
        List<Device> own =
                snapshot().stream().filter(device -> device.owner() == owner).toList();
        if (own.size() >= Device.MOST_A_PILOT) {
            remove(own.get(0).serial(), true);
        }
        float furthest = FURTHEST * ships.arenaRadius();
        Vec3 place = position.length() > furthest ? position.times(furthest / position.length()) : position;
        Device device = new Device(serials.getAsInt(), kind, owner, place, weapon.id(), shell, gravity);
        spawn(device);
        forgetTrailsIfItPulls(device);
        events.accept(new Event.DevicePlaced(device));
    }

    /** Returns the device, unless it has gone already. */
    Optional<Device> remove(int serial) {
        return remove(serial, false);
    }

    private Optional<Device> remove(int serial, boolean replaced) {
        Long entity = standing.remove(serial);
        if (entity == null) {
            return Optional.empty();
        }
        Device device = read(entity);
        world.destroy(entity);
        forgetTrailsIfItPulls(device);
        events.accept(new Event.DeviceEnded(device, replaced));
        return Optional.of(device);
    }

    boolean isEmpty() {
        return standing.isEmpty();
    }

    /** A trail is flown again to be drawn, so it would change with the field. */
    private void forgetTrailsIfItPulls(Device device) {
        if (device.kind() == Device.Kind.WELL) {
            ships.sides().forEach(side -> ships.of(side).orElseThrow().forgetShots());
        }
    }

    private Device read(long entity) {
        return new Device(
                world.get(entity, Body.SERIAL),
                world.has(entity, Attractor.COMPONENT) ? Device.Kind.WELL : Device.Kind.MINE,
                PilotState.side(world, world.get(entity, Owner.SHIP)),
                Body.position(world, entity),
                setup.mode()
                        .weapons()
                        .get(world.get(entity, Payload.WEAPON) - 1)
                        .id(),
                world.get(entity, Payload.PART),
                world.get(entity, PlacedDevice.GRAVITY));
    }
}
