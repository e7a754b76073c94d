package darkstar.core.turn;

import darkstar.core.arena.LayoutEntities;
import darkstar.core.ballistics.Ballistics;
import darkstar.core.ballistics.FixedBodyForecaster;
import darkstar.core.ballistics.FlyingShell;
import darkstar.core.ballistics.Forecast;
import darkstar.core.ballistics.Forecaster;
import darkstar.core.ballistics.ObstacleSphereGatherer;
import darkstar.core.ballistics.ShellSpec;
import darkstar.core.components.ActiveShip;
import darkstar.core.components.Attractor;
import darkstar.core.components.PlacedDevice;
import darkstar.core.components.Pulsing;
import darkstar.core.components.Solid;
import darkstar.core.content.Weapon;
import darkstar.core.match.BodyVisitor;
import darkstar.core.match.FieldView;
import darkstar.core.match.OpenedBarrage;
import darkstar.core.salvage.RockEntities;
import darkstar.core.salvage.ScrapEntities;
import darkstar.core.ship.Ship;
import darkstar.core.state.Aim;
import darkstar.core.state.ArenaLayout;
import darkstar.core.state.CelestialBody;
import darkstar.core.state.Crate;
import darkstar.core.state.Device;
import darkstar.core.state.Rock;
import darkstar.core.state.Scrap;
import darkstar.core.state.Side;
import darkstar.core.weapon.ShellSpecFactory;
import darkstar.danmaku.Body;
import darkstar.danmaku.Outlook;
import darkstar.danmaku.Swarm;
import darkstar.danmaku.Threat;
import darkstar.danmaku.math.Vec3;
import darkstar.ecs.Query;
import darkstar.ecs.World;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** The {@link FieldView} of a turn's world, as queries. A mode with more to show extends it. */
public class WorldFieldView implements FieldView {
    private final TurnWorld entities;
    private final World world;
    private final Ship ship;
    private final Query obstacles;
    private final Query rocks;
    private final Query scrap;
    private final Query attractors;
    private final Query shells;
    /** Apart from the match's own, which a listener's question must not change in the middle of a tick. */
    private final ObstacleSphereGatherer cover;

    private @Nullable Forecaster forecaster;

    public WorldFieldView(TurnWorld entities) {
        this.entities = entities;
        world = entities.world;
        ship = entities.ships.active();
        obstacles = world.query(Body.COMPONENT, Solid.COMPONENT).without(ActiveShip.COMPONENT);
        rocks = RockEntities.query(world);
        scrap = ScrapEntities.query(world);
        attractors = world.query(Body.COMPONENT, Attractor.COMPONENT)
                .without(Pulsing.COMPONENT)
                .without(PlacedDevice.COMPONENT);
        shells = Ballistics.shells(world);
        cover = ObstacleSphereGatherer.allButShips(world);
    }

    @Override
    public List<Side> sides() {
        return entities.ships.sides();
    }

    @Override
    public Vec3 lastMove(Side side) {
        return entities.ships
                .of(side)
                .map(own -> Body.velocity(world, own.entity))
                .orElse(Vec3.ZERO);
    }

    @Override
    public boolean isInBounds(Vec3 place) {
        return place.length() <= entities.ships.arenaRadius() + 0.01f;
    }

    @Override
    public void forEachObstacle(BodyVisitor visitor) {
        visit(obstacles, visitor);
    }

    @Override
    public void forEachRock(BodyVisitor visitor) {
        visit(rocks, visitor);
    }

    @Override
    public void forEachScrap(BodyVisitor visitor) {
        visit(scrap, visitor);
    }

    @Override
    public List<Rock> rocks() {
        return entities.rocks.snapshot();
    }

    @Override
    public List<Scrap> scrap() {
        return entities.scrap.snapshot();
    }

    @Override
    public List<CelestialBody> bodies() {
        SortedMap<Integer, CelestialBody> bySerial = new TreeMap<>();
        entities.start.bodies().forEach(body -> bySerial.put(body.serial(), body));
        for (long body : attractors.entities()) {
            bySerial.computeIfAbsent(world.get(body, Body.SERIAL), serial -> LayoutEntities.describe(world, body));
        }
        return List.copyOf(bySerial.values());
    }

    @Override
    public Vec3 wind() {
        ArenaLayout layout = entities.start.layout();
        return layout == null ? Vec3.ZERO : layout.wind();
    }

    @Override
    public FixedBodyForecaster gravity() {
        return new FixedBodyForecaster(world);
    }

    @Override
    public List<FlyingShell> shells() {
        return LongStream.of(shells.entities())
                .mapToObj(shell -> FlyingShell.of(world, shell))
                .sorted(Comparator.comparingInt(FlyingShell::serial))
                .toList();
    }

    @Override
    public boolean isShellInFlight() {
        return shells.count() > 0;
    }

    @Override
    public Forecast forecast(Aim aim, boolean carrier) {
        // Every barrage flies alike, so the first stands for any.
        return forecast(aim, ShellSpecFactory.plain(entities.setup.rules(), ship.loadout(), carrier ? 1 : 0));
    }

    @Override
    public Forecast forecast(Aim aim, Weapon weapon) {
        return forecast(aim, ShellSpecFactory.of(entities.setup, ship.loadout(), weapon, 0));
    }

    private Forecast forecast(Aim aim, ShellSpec spec) {
        if (forecaster == null) {
            forecaster = new Forecaster(world);
        }
        return forecaster.forecast(ship.entity, spec, aim);
    }

    @Override
    public List<Device> devices() {
        return entities.devices.snapshot();
    }

    @Override
    public Optional<Crate> crate() {
        return entities.crates.snapshot();
    }

    @Override
    public int entityCount() {
        return world.entityCount();
    }

    @Override
    public Swarm swarm() {
        return entities.barrages.bullets;
    }

    @Override
    public boolean isUnderFire() {
        return entities.barrages.isLive();
    }

    @Override
    public Optional<Vec3> fireAxis() {
        return openedBarrage().filter(opened -> isUnderFire()).map(OpenedBarrage::axis);
    }

    @Override
    public Optional<OpenedBarrage> openedBarrage() {
        return entities.barrages.latest();
    }

    @Override
    public boolean isInGrace() {
        return ship.get(ActiveShip.GRACE) > 0;
    }

    @Override
    public Outlook outlook() {
        return entities.barrages.bullets.outlook(ship.position());
    }

    @Override
    public List<Threat> threats() {
        cover.run();
        return outlook().threats(ship.position(), ship.loadout().coreRadius(), cover.spheres());
    }

    protected static void visit(Query bodies, BodyVisitor visitor) {
        bodies.forEachTable(table -> {
            int[] serial = table.ints(Body.SERIAL);
            float[] x = table.floats(Body.X);
            float[] y = table.floats(Body.Y);
            float[] z = table.floats(Body.Z);
            float[] vx = table.floats(Body.VX);
            float[] vy = table.floats(Body.VY);
            float[] vz = table.floats(Body.VZ);
            float[] radius = table.floats(Body.RADIUS);
            for (int i = 0; i < table.size(); i++) {
                visitor.visit(serial[i], x[i], y[i], z[i], vx[i], vy[i], vz[i], radius[i]);
            }
        });
    }
}
