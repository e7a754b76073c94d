package darkstar.core.turn;

import darkstar.core.arena.LayoutEntities;
import darkstar.core.ballistics.Ballistics;
import darkstar.core.ballistics.ObstacleSphereGatherer;
import darkstar.core.barrage.IncomingBarrages;
import darkstar.core.match.Event;
import darkstar.core.match.Match;
import darkstar.core.match.Setup;
import darkstar.core.salvage.RockEntities;
import darkstar.core.salvage.ScrapEntities;
import darkstar.core.ship.Ship;
import darkstar.core.ship.ShipEntities;
import darkstar.core.star.StarEntity;
import darkstar.core.state.Keyframe;
import darkstar.core.state.Pilot;
import darkstar.core.state.Side;
import darkstar.core.supply.CrateEntities;
import darkstar.core.weapon.DeviceEntities;
import darkstar.core.weapon.ShellImpacts;
import darkstar.core.weapon.ShellLauncher;
import darkstar.ecs.World;
import java.util.List;
import java.util.function.Consumer;

/** One turn's entities, built from its keyframe, with the parts that spawn and read each kind. */
public final class TurnWorld {
    public final World world = new World();
    public final Setup setup;
    public final Keyframe start;
    public final Consumer<Event> events;
    public final StarEntity star;
    public final ShipEntities ships;
    public final ScrapEntities scrap;
    public final RockEntities rocks;
    public final DeviceEntities devices;
    public final CrateEntities crates;
    public final ShellLauncher launcher;
    public final ShellImpacts impacts;
    public final Ballistics ballistics;

    /** What stops bullets. A schedule runs it before anything in the tick breaks a rock. */
    public final ObstacleSphereGatherer bulletObstacles;

    public final IncomingBarrages barrages;

    private int nextSerial;

    /** Only {@code sides} are given ships. */
    public TurnWorld(Setup setup, Keyframe start, List<Side> sides, Consumer<Event> events) {
        this.setup = setup;
        this.start = start;
        this.events = events;
        nextSerial = start.nextSerial();
        star = new StarEntity(world, setup.rules(), start.star());
        ships = new ShipEntities(world, setup, start, sides, events);
        scrap = new ScrapEntities(world, () -> nextSerial++);
        rocks = new RockEntities(world, setup.rules().rocks(), scrap, () -> nextSerial++, events);
        if (start.layout() != null) {
            LayoutEntities.spawn(world, start.layout());
        }
        start.scrap().forEach(scrap::spawn);
        start.rocks().forEach(rocks::spawn);
        devices = new DeviceEntities(world, setup, ships, () -> nextSerial++, events);
        start.devices().forEach(devices::spawn);
        crates = new CrateEntities(world, setup, ships.active(), events);
        if (start.crate() != null) {
            crates.spawn(start.crate());
        }
        launcher = new ShellLauncher(world, setup, start, ships, events);
        impacts = new ShellImpacts(world, setup, ships, rocks, devices, launcher, events);
        ballistics = Ballistics.in(world, impacts);
        bulletObstacles = ObstacleSphereGatherer.allButShips(world);
        barrages = new IncomingBarrages(world, setup, start, ships.active(), bulletObstacles, events);
    }

    /** A side with no ship stays as the keyframe has it. */
    Pilot pilot(Side side) {
        return ships.of(side).map(Ship::snapshot).orElse(start.pilot(side));
    }

    /** Folds the entities back into values, after some ticks of the turn. What is in flight is left out. */
    Keyframe snapshot(int ticks) {
        return new Keyframe(
                Match.SIMULATION,
                start.turn(),
                start.active(),
                start.ticks() + ticks,
                star.snapshot(ships.arenaRadius()),
                Side.both(this::pilot),
                rocks.snapshot(),
                scrap.snapshot(),
                nextSerial,
                start.recap(),
                null,
                start.run(),
                start.layout(),
                devices.snapshot(),
                crates.snapshot().orElse(null));
    }
}
